package app.gomoku

import android.Manifest
import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.content.Context
import android.content.Intent
import android.os.Build
import androidx.activity.ComponentActivity
import androidx.activity.result.ActivityResultLauncher
import androidx.activity.result.contract.ActivityResultContracts
import app.gomoku.core.TurnNews
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.TurnNotice

private const val CHANNEL: String = "turns"
private const val ROUTE_EXTRA: String = "app.gomoku.ROUTE"

/** Notifications are told apart by their tags, so all have this number. */
private const val NUMBER: Int = 0

private val Context.notifications: NotificationManager get() = getSystemService(NotificationManager::class.java)

/** Carries out [Cue.CheckTurns]. It has to be made before its Activity starts. */
class TurnAlerts(
    private val activity: ComponentActivity,
    private val dispatch: (Action) -> Unit,
) {
    private val permission: ActivityResultLauncher<String> =
        activity.registerForActivityResult(ActivityResultContracts.RequestPermission(), ::start)

    fun follow(cue: Cue.CheckTurns) {
        if (!cue.wanted) return activity.stopTurnJob()
        val channel = NotificationChannel(CHANNEL, cue.channel, NotificationManager.IMPORTANCE_DEFAULT)
        activity.notifications.createNotificationChannel(channel)
        val isAllowed: Boolean = activity.notifications.areNotificationsEnabled()
        if (!isAllowed && Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            permission.launch(Manifest.permission.POST_NOTIFICATIONS)
        } else {
            start(isAllowed)
        }
    }

    private fun start(isAllowed: Boolean) {
        if (isAllowed) activity.startTurnJob() else dispatch(Action.NotificationsRefused)
    }
}

fun Context.showTurns(news: TurnNews) {
    for (id in news.withdraw) notifications.cancel(id, NUMBER)
    for (notice in news.show) notifications.notify(notice.id, NUMBER, notificationOf(notice))
}

/** The app itself shows whose move it is. */
fun Context.clearTurns(): Unit = notifications.cancelAll()

private fun Context.notificationOf(notice: TurnNotice): Notification {
    val open: Intent = Intent(this, MainActivity::class.java).putExtra(ROUTE_EXTRA, notice.route)
    // Android takes intents that differ only in their extras for the same, unless their request codes differ.
    val flags: Int = PendingIntent.FLAG_IMMUTABLE or PendingIntent.FLAG_UPDATE_CURRENT
    return Notification
        .Builder(this, CHANNEL)
        .setSmallIcon(R.drawable.icon_notification)
        .setContentTitle(notice.title)
        .setContentText(notice.body)
        .setContentIntent(PendingIntent.getActivity(this, notice.route.hashCode(), open, flags))
        .setAutoCancel(true)
        .build()
}

/** The screen that a tapped notification leads to. */
val Intent.route: Action? get() = getStringExtra(ROUTE_EXTRA)?.let(Action::Reopen)
