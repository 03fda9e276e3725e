package app.gomoku

import android.app.job.JobInfo
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.app.job.JobService
import android.content.ComponentName
import android.content.Context
import app.gomoku.core.checkTurns
import kotlin.concurrent.thread

private const val JOB_ID: Int = 1

/** Android runs this now and then, to have the core ask whether it is the player's move in a slow game. */
class TurnJob : JobService() {
    override fun onStartJob(parameters: JobParameters?): Boolean {
        thread(name = "gomoku-turns") {
            // A Keystore that fails now may work at the next check.
            val key: String? = runCatching { vault().existingKey() }.getOrNull()
            if (key != null) showTurns(checkTurns(coreFolder().path, device(), key))
            jobFinished(parameters, false)
        }
        return true
    }

    /** The check ends by itself within seconds, and the next one is already scheduled. */
    override fun onStopJob(parameters: JobParameters?): Boolean = false
}

fun Context.startTurnJob() {
    val scheduler: JobScheduler = getSystemService(JobScheduler::class.java)
    // Scheduling it again would start its period afresh.
    if (scheduler.getPendingJob(JOB_ID) != null) return
    val job: JobInfo =
        JobInfo
            .Builder(JOB_ID, ComponentName(this, TurnJob::class.java))
            .setPeriodic(JobInfo.getMinPeriodMillis())
            .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
            .setPersisted(true)
            .build()
    scheduler.schedule(job)
}

fun Context.stopTurnJob(): Unit = getSystemService(JobScheduler::class.java).cancel(JOB_ID)
