<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#F5F0E6</color>

    <style name="Theme.Gomoku" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
