import Foundation

// Linux, where the views are checked, keeps `URLSession` in a module of its own.
#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// An iPhone that was sold in mainland China keeps an app off the network until its owner has answered a prompt. The
/// core's plain sockets never raise that prompt, and a request through `URLSession` does.
enum NetworkPrompt {
    /// Asks the player's own server whether it is well. The answer does not matter, since the core keeps dialling.
    static func raise(server: String) {
        guard let url = URL(string: server + "/healthz") else { return }
        URLSession.shared.dataTask(with: url).resume()
    }
}
