package app.gomoku.bench

import app.gomoku.Player
import app.gomoku.Target
import app.gomoku.core.view.Glyph
import app.gomoku.targets
import kotlin.time.Duration
import kotlin.time.measureTime

private const val RUNS: Int = 5
private const val WARM_UP_RUNS: Int = 15

/** With `GOMOKU_BENCH_TAPS=10`, a run only shows that the benchmark works. */
private val TAPS: Int = System.getenv("GOMOKU_BENCH_TAPS")?.toInt() ?: 300

/** Faster than any hand, but not so fast that the threads never sleep. */
private const val PAUSE_MILLIS: Long = 5

private fun List<Duration>.percentile(percent: Int): Duration = sorted()[size * percent / 100]

/** Prints the medians, over some runs, of the median and the 99th percentile of what [timeOne] gives. */
fun report(
    what: String,
    timeOne: (Int) -> Duration,
) {
    var count = 0
    // The JVM's optimising compiler takes a method only after some thousands of calls, and would share the cores meanwhile.
    repeat(WARM_UP_RUNS * TAPS) { timeOne(count++) }
    val runs: List<List<Duration>> =
        List(RUNS) {
            List(TAPS) {
                Thread.sleep(PAUSE_MILLIS)
                timeOne(count++)
            }
        }
    val median = runs.map { it.percentile(50) }.percentile(50)
    val tails = runs.map { it.percentile(99) }
    println("$what: median ${median.millis}, p99 ${tails.percentile(50).millis}, worst run's p99 ${tails.max().millis}")
}

private val Duration.millis: String get() = "%.2f ms".format(inWholeMicroseconds / 1000.0)

/**
 * Times each of these controls in turn, from sending its command until Kotlin has the frame. They are sent as presses,
 * because the core would ignore taps that came so quickly.
 */
fun Player.timePresses(
    what: String,
    vararg choosers: (Target) -> Boolean,
) = report(what) { count ->
    val chooser = choosers[count % choosers.size]
    val command =
        await("a control for $what") { frame -> frame.targets.filter(chooser).firstNotNullOfOrNull { it.command } }
    measureTime { send(command) }
}

fun labelled(label: String): (Target) -> Boolean = { it.label == label }

fun pictured(glyph: Glyph): (Target) -> Boolean = { it.glyph == glyph }
