<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#000000"
        android:pathData="M55,41.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM30,66.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0z" />
    <path
        android:strokeColor="#000000"
        android:strokeWidth="2.6"
        android:pathData="M31.3,41.5a10.2,10.2 0,1 0,20.4,0a10.2,10.2 0,1 0,-20.4,0zM56.3,66.5a10.2,10.2 0,1 0,20.4,0a10.2,10.2 0,1 0,-20.4,0z" />
</vector>
