<?xml version="1.0" encoding="utf-8"?>
<!-- The stone of the themed icon, filling the small square of a notification. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="47"
    android:viewportHeight="47">
    <group
        android:translateX="-25"
        android:translateY="-36">
        <path
            android:fillColor="#FFFFFF"
            android:fillType="evenOdd"
            android:pathData="M27,59.5a21.5,21.5 0,1 0,43,0a21.5,21.5 0,1 0,-43,0zM38.5,48.5L58.5,48.5L58.5,51.7L49.5,51.7L48.1,57.1L56.3,57.1L55.4,66.8L60.5,66.8L60.5,70L36.5,70L36.5,66.8L42.3,66.8L44,60.2L39.5,60.2L39.5,57.1L44.7,57.1L46.1,51.7L38.5,51.7zM47.4,60.2L52.7,60.2L52.1,66.8L45.7,66.8z" />
    </group>
</vector>
