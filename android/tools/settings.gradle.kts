rootProject.name = "gomoku-tools"
