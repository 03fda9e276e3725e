package app.gomoku

import android.Manifest
import android.app.Notification
import android.app.NotificationManager
import android.app.job.JobInfo
import android.app.job.JobScheduler
import android.content.Intent
import android.content.pm.PackageManager
import androidx.core.net.toUri
import app.gomoku.core.drawing.Stone
import app.gomoku.core.view.Cue
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf

private const val SWITCH: String = "Tell me when it is my move"

/** Friends' links, and being told that it is one's move, against the real server. */
class SlowGameTest : Phone() {
    private val opened: MutableList<AutoCloseable> = mutableListOf()
    private val notifications: NotificationManager get() = application.getSystemService(NotificationManager::class.java)
    private val jobs: List<JobInfo> get() = application.getSystemService(JobScheduler::class.java).allPendingJobs

    @After fun closeAll() = opened.asReversed().forEach(AutoCloseable::close)

    private fun friendOn(server: Server): Player = Player().also(opened::add).apply { join(server, "Mei") }

    private fun Player.shared(): String = await("a share") { (it.cues.lastOrNull()?.cue as? Cue.Share)?.text }

    /** Runs the job as Android would, and gives the notifications that are showing after it. */
    private fun check(): List<Notification> {
        val job: TurnJob = Robolectric.setupService(TurnJob::class.java)
        assertTrue(job.onStartJob(null))
        repeat((PATIENCE_MILLIS / 10).toInt()) { if (!shadowOf(job).isJobFinished) Thread.sleep(10) }
        assertTrue(shadowOf(job).isJobFinished)
        return shadowOf(notifications).allNotifications
    }

    private fun answerPermission(answer: Int) {
        val request = shadowOf(activity).lastRequestedPermission
        assertEquals(listOf(Manifest.permission.POST_NOTIFICATIONS), request.requestedPermissions.toList())
        @Suppress("DEPRECATION")
        activity.onRequestPermissionsResult(request.requestCode, request.requestedPermissions, intArrayOf(answer))
        settle()
    }

    @Test fun `a closed app tells a turn once, only if asked, and the notification opens the game`() {
        val friend: Player = friendOn(Server().also(opened::add))
        friend.press("Invite a friend", "Slow", "Get a code", "Share")
        launch(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, friend.shared()))
        tap("Connect")
        until("the game begins") { frame.board != null }
        val game: String = frame.place.route
        val isBlack: Boolean = screen.near.seats[0].stone == Stone.BLACK
        if (isBlack) play("h8")
        friend.open(game)
        friend.until("the game") { frame -> frame.board?.run { diagram.stones.size } == if (isBlack) 1 else 0 }
        open("/settings")
        friend.play("h9")
        until("the move comes") { frame.gamesWaiting == 1u }
        assertEquals(emptyList<JobInfo>(), jobs)
        assertEquals(emptyList<Notification>(), check())

        tap(SWITCH)
        assertTrue(jobs.single().run { isPeriodic && isPersisted })
        quit()
        val notification: Notification = check().single()
        assertTrue("Mei" in shadowOf(notification).contentTitle)
        notifications.cancelAll()
        assertEquals(emptyList<Notification>(), check())

        launch(shadowOf(notification.contentIntent).savedIntent)
        assertEquals(game, frame.place.route)
        assertEquals(if (isBlack) 2 else 1, screen.diagram.stones.size)
    }

    @Test fun `a friend's link opens this app, which asks before it does anything`() {
        val link = Intent(Intent.ACTION_VIEW, "gomoku://join?server=127.0.0.1:1&friend=ABCDEFGH23".toUri())
        val handlers = application.packageManager.queryIntentActivities(link.addCategory(Intent.CATEGORY_BROWSABLE), 0)
        assertEquals(MainActivity::class.java.name, handlers.single().activityInfo.name)
        launch(link)
        see("Add this friend?")
    }

    private fun turnOnAndAnswer(answer: Int) {
        shadowOf(notifications).setNotificationsEnabled(false)
        launch()
        open("/settings")
        tap(SWITCH)
        answerPermission(answer)
    }

    @Test fun `a refusal of the permission schedules nothing, and says what to do`() {
        turnOnAndAnswer(PackageManager.PERMISSION_DENIED)
        assertEquals(emptyList<JobInfo>(), jobs)
        see("Allow them in its settings")
    }

    @Test fun `the job comes with the permission, and goes with the switch`() {
        turnOnAndAnswer(PackageManager.PERMISSION_GRANTED)
        assertEquals(1, jobs.size)
        tap(SWITCH)
        assertEquals(emptyList<JobInfo>(), jobs)
    }
}
