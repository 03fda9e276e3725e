plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val workspace: File = rootDir.parentFile

/** The app's version is the Cargo workspace's. */
val version: MatchResult =
    Regex("""(?m)^version = "((\d+)\.(\d+)\.(\d+))"""")
        .find(workspace.resolve("Cargo.toml").readText())
        ?: error("Cargo.toml has no workspace version of the form MAJOR.MINOR.PATCH")

/** A comma-separated `-Pgomoku.abis=arm64-v8a` shortens a build for one known phone. */
val abis = providers.gradleProperty("gomoku.abis").getOrElse("arm64-v8a,armeabi-v7a,x86_64").split(",")

/** A preview is another app to the phone, so one that is signed with a passing key never stands in the real one's way. */
val isPreview = providers.gradleProperty("gomoku.preview").orNull.toBoolean()

fun environment(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

android {
    namespace = "app.gomoku"
    compileSdk = 37

    defaultConfig {
        applicationId = "app.gomoku"
        minSdk = 26
        targetSdk = 36
        versionName = version.groupValues[1]
        versionCode = version.groupValues.drop(2).fold(0) { code, part -> code * 1000 + part.toInt() }
        // JNA brings seven ABIs; without the filter the app would install where it has no core.
        ndk.abiFilters += abis
        manifestPlaceholders["appName"] = "@string/app_name"
    }

    // With the real id and the debug key, Run would offer to uninstall the app, and its games with it.
    buildTypes.named("debug") {
        applicationIdSuffix = ".debug"
        manifestPlaceholders["appName"] = "Gomoku debug"
    }

    buildTypes.named("release") {
        if (isPreview) {
            applicationIdSuffix = ".preview"
            manifestPlaceholders["appName"] = "Gomoku preview"
        }
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig =
            environment("GOMOKU_KEYSTORE")?.let { keystore ->
                signingConfigs.create("release") {
                    storeFile = file(keystore)
                    storePassword = environment("GOMOKU_KEYSTORE_PASSWORD")
                    keyAlias = environment("GOMOKU_KEY_ALIAS")
                    keyPassword = environment("GOMOKU_KEY_PASSWORD") ?: storePassword
                }
            }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures.compose = true
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
    }
}

kotlin.compilerOptions.allWarningsAsErrors = true
composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.animation)
    implementation(libs.compose.foundation)
    implementation(libs.compose.material3)
    implementation(libs.compose.ui)
    implementation(libs.coroutines.android)
    implementation(libs.lifecycle.runtime.compose)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.androidx.test.core)
    testImplementation(libs.compose.ui.test.junit4)
    // The jar, unlike the aar, carries JNA's native half for desktop systems.
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

/** Fills [output] by running `cargo xtask core`. */
@UntrackedTask(because = "Cargo knows what is stale; tasks that read the output still skip when it is unchanged")
abstract class RustCore : DefaultTask() {
    @get:Input abstract val arguments: ListProperty<String>

    @get:Internal abstract val workspaceRoot: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @get:Inject abstract val processes: ExecOperations

    @TaskAction
    fun build() {
        // Android Studio started from a desktop launcher does not have the shell's PATH.
        val cargoHome = File(System.getenv("CARGO_HOME") ?: "${System.getProperty("user.home")}/.cargo")
        val cargo = listOf("bin/cargo", "bin/cargo.exe").map(cargoHome::resolve).find(File::canExecute)
        processes.exec {
            workingDir(workspaceRoot)
            commandLine(cargo ?: "cargo", "xtask", "core", "--out", output.get().asFile)
            args(arguments.get())
        }
    }
}

fun rustCore(
    name: String,
    arguments: List<String>,
) = tasks.register<RustCore>(name) {
    this.arguments = arguments
    workspaceRoot = workspace
    output = layout.buildDirectory.dir("rust/$name")
}

/** Which tests run: the ordinary ones, or the package `app.gomoku.pictures` or `app.gomoku.bench`. */
val screenshots: String? = providers.gradleProperty("gomoku.screenshots").orNull
val bench = providers.gradleProperty("gomoku.bench").isPresent

/** With `-Pgomoku.renew`, the stored pictures are replaced with how the screens look now. */
val renew = providers.gradleProperty("gomoku.renew").isPresent

/** With `-Pgomoku.shipping`, the tests load a core that is built with the phones' profile. */
val shipping = providers.gradleProperty("gomoku.shipping").isPresent

val hostCore = rustCore("hostCore", if (shipping) listOf("host", "--shipping") else listOf("host"))

androidComponents.onVariants { variant ->
    val name = variant.name.replaceFirstChar(Char::uppercase)
    val bindings = rustCore("generate${name}Bindings", listOf("bindings"))
    val libraries = rustCore("build${name}Core", listOf("android") + abis)
    checkNotNull(variant.sources.kotlin).addGeneratedSourceDirectory(bindings, RustCore::output)
    checkNotNull(variant.sources.jniLibs).addGeneratedSourceDirectory(libraries, RustCore::output)
}

tasks.withType<Test>().configureEach {
    val library = hostCore.flatMap(RustCore::output)
    inputs.dir(library).withPropertyName("hostCore").withPathSensitivity(PathSensitivity.RELATIVE)
    systemProperty("jna.library.path", library.get().asFile.path)
    maxHeapSize = "3g"
    jvmArgs(
        "--enable-native-access=ALL-UNNAMED",
        // Robolectric reaches into these to stand in for Android's file descriptors.
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
    )

    when {
        screenshots != null -> {
            include("app/gomoku/pictures/**")
            systemProperty("gomoku.screenshots", screenshots)
        }

        bench -> {
            include("app/gomoku/bench/**")
        }

        renew -> {
            include("app/gomoku/layout/StoredPicturesTest*")
            systemProperty("gomoku.renew", "true")
        }

        else -> {
            inputs.files(fileTree("src/test/pictures")).withPropertyName("pictures")
            exclude("app/gomoku/pictures/**", "app/gomoku/bench/**")
        }
    }
    outputs.doNotCacheIf("a fresh checkout should run its tests") { true }
    if (screenshots != null || bench || renew) outputs.upToDateWhen { false }

    testLogging {
        events("passed", "skipped", "failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
        showStandardStreams = bench
    }
}
