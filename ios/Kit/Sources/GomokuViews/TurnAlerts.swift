import BackgroundTasks
import Foundation
import GomokuCore
import GomokuModel
import UserNotifications

/// Tells the player that it is their move in a slow game. iOS chooses when the app may check.
public enum TurnAlerts {
    /// `BGTaskSchedulerPermittedIdentifiers` in Info.plist has the same.
    public static let task: String = "app.gomoku.turns"
    fileprivate static let routeKey: String = "route"
    private static let shortestPause: TimeInterval = 15 * 60
    @MainActor private static let taps: Taps = Taps()

    /// Call this while the app launches, because a tap on a notification may be what launched it.
    @MainActor public static func listenForTaps() { UNUserNotificationCenter.current().delegate = taps }

    /// The work of the background task.
    public static func check() async {
        // Each request is good for one run.
        schedule()
        guard let key = Keychain.deviceKey() else { return }
        let news: TurnNews = await TurnNews.check(directory: Running.directory, key: key)
        let centre: UNUserNotificationCenter = UNUserNotificationCenter.current()
        centre.removeDeliveredNotifications(withIdentifiers: news.withdraw)
        for notice in news.show {
            let content: UNMutableNotificationContent = UNMutableNotificationContent()
            content.title = notice.title
            content.body = notice.body
            content.sound = .default
            content.userInfo = [routeKey: notice.route]
            try? await centre.add(UNNotificationRequest(identifier: notice.id, content: content, trigger: nil))
        }
    }

    /// Says whether the player allows notifications. The system asks them only the first time.
    static func start() async -> Bool {
        let centre: UNUserNotificationCenter = .current()
        let isAllowed: Bool? = try? await centre.requestAuthorization(options: [.alert, .sound])
        if isAllowed == true { schedule() }
        return isAllowed == true
    }

    static func stop() { BGTaskScheduler.shared.cancel(taskRequestWithIdentifier: task) }

    /// The app itself shows whose move it is.
    static func clear() { UNUserNotificationCenter.current().removeAllDeliveredNotifications() }

    private static func schedule() {
        let request: BGAppRefreshTaskRequest = BGAppRefreshTaskRequest(identifier: task)
        request.earliestBeginDate = Date(timeIntervalSinceNow: shortestPause)
        // It fails while Background App Refresh is off, and is tried again when the app next starts.
        try? BGTaskScheduler.shared.submit(request)
    }
}

private final class Taps: NSObject, UNUserNotificationCenterDelegate {
    func userNotificationCenter(
        _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
        withCompletionHandler completionHandler: @escaping () -> Void
    ) {
        if let route = response.notification.request.content.userInfo[TurnAlerts.routeKey] as? String {
            Task { @MainActor in try? Running.store.get().open(route: route) }
        }
        completionHandler()
    }
}
