shell-loading = 加载中…
shell-not-loaded = 部分内容未能加载，请检查网络连接。
shell-try-now = 立即重试
shell-outdated = 五子棋已更新，请重新加载。数据没有丢失。
shell-reload = 重新加载
