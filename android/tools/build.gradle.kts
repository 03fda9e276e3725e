// Downloads one jar for `cargo xtask`. A build of its own, because the app's build needs an SDK to exist already.
repositories.mavenCentral()

val artifact = dependencies.create(providers.gradleProperty("artifact").get())

tasks.register<Copy>("fetch") {
    from(configurations.detachedConfiguration(artifact).setTransitive(false))
    into(providers.gradleProperty("into"))
    rename { "fetched.jar" }
}
