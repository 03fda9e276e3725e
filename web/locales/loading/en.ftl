# About a part of the app that is still on its way.

shell-loading = Loading…
shell-not-loaded = A part could not be loaded. Check your connection.
shell-try-now = Try now
shell-outdated = Gomoku has been updated. Reload to go on. Nothing is lost.
shell-reload = Reload
