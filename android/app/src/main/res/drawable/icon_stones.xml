<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#47301A00"
        android:pathData="M30.2,42.8a12,12 0,1 0,24,0a12,12 0,1 0,-24,0zM55.2,42.8a12,12 0,1 0,24,0a12,12 0,1 0,-24,0zM30.2,67.8a12,12 0,1 0,24,0a12,12 0,1 0,-24,0zM55.2,67.8a12,12 0,1 0,24,0a12,12 0,1 0,-24,0z" />
    <path android:pathData="M29.7,41.5a11.8,11.8 0,1 0,23.6,0a11.8,11.8 0,1 0,-23.6,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="37.5"
                android:centerY="37.0"
                android:gradientRadius="18"
                android:startColor="#FFFFFF"
                android:centerColor="#F6F3EA"
                android:endColor="#C9C3B4" />
        </aapt:attr>
    </path>
    <path android:pathData="M54.7,41.5a11.8,11.8 0,1 0,23.6,0a11.8,11.8 0,1 0,-23.6,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="62.5"
                android:centerY="37.0"
                android:gradientRadius="18"
                android:startColor="#5C6068"
                android:centerColor="#22242A"
                android:endColor="#0B0C0E" />
        </aapt:attr>
    </path>
    <path android:pathData="M29.7,66.5a11.8,11.8 0,1 0,23.6,0a11.8,11.8 0,1 0,-23.6,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="37.5"
                android:centerY="62.0"
                android:gradientRadius="18"
                android:startColor="#5C6068"
                android:centerColor="#22242A"
                android:endColor="#0B0C0E" />
        </aapt:attr>
    </path>
    <path android:pathData="M54.7,66.5a11.8,11.8 0,1 0,23.6,0a11.8,11.8 0,1 0,-23.6,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="62.5"
                android:centerY="62.0"
                android:gradientRadius="18"
                android:startColor="#FFFFFF"
                android:centerColor="#F6F3EA"
                android:endColor="#C9C3B4" />
        </aapt:attr>
    </path>
</vector>
