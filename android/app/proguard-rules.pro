# JNA's native half finds its classes, fields and methods by name.
-keep class com.sun.jna.** { *; }

# JNA lays out structures, binds native methods and finds callbacks in the generated bindings by reflection.
-keep class app.gomoku.core.** { *; }
-keepattributes RuntimeVisibleAnnotations

# JNA's desktop-only methods mention AWT, which Android lacks.
-dontwarn java.awt.**
