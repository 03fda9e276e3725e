<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#161412</color>

    <style name="Theme.Gomoku" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
