import Foundation
import Security

enum Keychain {
    /// The key behind the player's online accounts, made on first use. `nil` while the Keychain cannot be read.
    static func deviceKey() -> String? {
        var item: [String: Any] = [
            kSecClass as String: kSecClassGenericPassword,
            kSecAttrService as String: "app.gomoku",
            kSecAttrAccount as String: "device key",
        ]
        var query: [String: Any] = item
        query[kSecReturnData as String] = true
        var found: CFTypeRef?
        let status: OSStatus = SecItemCopyMatching(query as CFDictionary, &found)
        guard status == errSecItemNotFound else { return (found as? Data)?.base64EncodedString() }

        let key: Data = Data((0..<32).map { _ in UInt8.random(in: .min ... .max) })
        item[kSecValueData as String] = key
        item[kSecAttrAccessible as String] = kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly
        return SecItemAdd(item as CFDictionary, nil) == errSecSuccess ? key.base64EncodedString() : nil
    }
}
