# What the browser's shell says by itself, some of it when there is no core to ask. No message has an argument.

shell-displaced = Gomoku is open in another tab
shell-displaced-detail = Your games are safe. Only one tab can use them at a time.
shell-use-here = Use it here
shell-failed = Gomoku could not start
shell-failed-detail = Check your connection. It needs Chrome 111, Firefox 121, Safari 16.4 or later.
shell-not-downloaded = The download did not finish. Check your connection.
shell-retry = Try again
shell-copy = Copy
shell-copy-and-send = Copy this, and send it in any chat or email.
shell-copied = Copied
shell-paste = Paste a game or a link
shell-open = Open
shell-close = Close
shell-open-in-browser = Open in browser
shell-wechat-keeps-games = Tap ⋯ at the top, then “Open in browser”. Games played here stay in WeChat, which cannot save files.
shell-wechat-saves-no-files = WeChat cannot save files. Take a screenshot, or tap ⋯ at the top and then “Open in browser”.
shell-copy-instead = WeChat cannot save files. Copy the text instead
shell-stay-in-wechat = Stay in WeChat
