shell-loading = 載入中…
shell-not-loaded = 部分內容未能載入，請檢查網絡連線。
shell-try-now = 立即重試
shell-outdated = 五子棋已更新，請重新載入。資料沒有遺失。
shell-reload = 重新載入
