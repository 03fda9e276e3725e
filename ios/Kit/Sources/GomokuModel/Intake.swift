import Foundation
internal import GomokuCore

extension Action {
    /// A file's bytes, or the reason that they cannot be had. It blocks, for as long as a cloud drive takes.
    static func reading(_ file: URL) -> Action {
        #if canImport(Darwin)
            let isLent: Bool = file.startAccessingSecurityScopedResource()
            defer { if isLent { file.stopAccessingSecurityScopedResource() } }
        #endif
        do {
            let contents: Data? = try FileHandle(forReadingFrom: file).read(upToCount: Int(importLimit()))
            return .import(name: file.lastPathComponent, contents: contents ?? Data())
        } catch {
            return .unreadable(name: file.lastPathComponent, cause: error.localizedDescription)
        }
    }
}
