package app.gomoku

/** The real `gomoku` command in a pseudo-terminal, following [invitation] and played by its keys. */
class TerminalApp(
    invitation: String,
) : AutoCloseable {
    private val directory = scratch()
    private val process: Process
    private var aim: String? = null

    init {
        val shell = "stty rows 30 cols 100; exec \"\$GOMOKU\" --data-dir . --server \"\$INVITATION\""
        val isMac = System.getProperty("os.name").orEmpty().startsWith("Mac")
        val script = if (isMac) listOf("-q", "/dev/null", "sh", "-c", shell) else listOf("-qc", shell, "/dev/null")
        val builder = ProcessBuilder(listOf("script") + script).directory(directory)
        builder.environment() += mapOf("GOMOKU" to program("gomoku"), "INVITATION" to invitation, "LC_ALL" to "C")
        process = builder.redirectOutput(directory.resolve("screen")).start()
        await("the question") { "[Connect]" in read("screen") }
        keys(RIGHT + ENTER)
    }

    private fun read(name: String) = runCatching { directory.resolve(name).readText() }.getOrDefault("")

    private fun await(
        what: String,
        condition: () -> Boolean,
    ) = check((1..1200).any { condition().also { done -> if (!done) Thread.sleep(50) } }) { "no $what in the terminal" }

    private fun keys(text: String) = process.outputStream.run { write(text.toByteArray()).also { flush() } }

    /** What it has saved says when it has the turn. */
    private fun hasTurn(): Boolean {
        val saved = read("online.json")
        val moves = Regex("\"moves\":\"(.*?)\"").find(saved)?.groupValues?.get(1) ?: return false
        val played = moves.split(' ').filter(String::isNotEmpty)
        return (played.size % 2 == 0) == ("\"near\":\"black\"" in saved) && (aim == null || aim in played)
    }

    fun play(point: String) {
        await("turn", ::hasTurn)
        val from = aim ?: "h8"
        val (right, up) = point[0] - from[0] to point.drop(1).toInt() - from.drop(1).toInt()
        val across = (if (right > 0) RIGHT else LEFT).repeat(Math.abs(right))
        // The first step shows the crosshair, wherever the point is.
        keys(UP + DOWN + across + (if (up > 0) UP else DOWN).repeat(Math.abs(up)) + ENTER)
        aim = point
    }

    fun history() =
        directory
            .resolve("games")
            .listFiles()
            .orEmpty()
            .map { it.readText() }

    override fun close() {
        // The terminal closes with `script`, and that ends the app.
        process.destroyForcibly().waitFor()
        directory.deleteRecursively()
    }

    private companion object {
        const val UP = "\u001b[A"
        const val DOWN = "\u001b[B"
        const val RIGHT = "\u001b[C"
        const val LEFT = "\u001b[D"
        const val ENTER = "\r"
    }
}
