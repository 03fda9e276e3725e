<?xml version="1.0" encoding="utf-8"?>
<!-- Only the launcher needs a string from here. All other text comes from the core. -->
<resources>
    <string name="app_name">Gomoku</string>
</resources>
