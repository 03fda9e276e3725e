import Foundation
import GomokuCore

extension Action {
    /// A file's bytes, or the reason that they cannot be had. It blocks, for as long as a cloud drive takes.
    static func reading(_ file: URL) -> Action {
        #if canImport(Darwin)
            let isLent: Bool = file.startAccessingSecurityScopedResource()
            defer { if isLent { file.stopAccessingSecurityScopedResource() } }
            // Coordinating is what makes a cloud drive fetch the file.
            var coordinated: Action?
            NSFileCoordinator().coordinate(readingItemAt: file, options: [], error: nil) {
                coordinated = contents(of: $0)
            }
            if let coordinated { return coordinated }
        #endif
        return contents(of: file)
    }

    private static func contents(of file: URL) -> Action {
        do {
            let bytes: Data? = try FileHandle(forReadingFrom: file).read(upToCount: Int(importLimit()))
            return .import(name: file.lastPathComponent, contents: bytes ?? Data())
        } catch {
            return .unreadable(name: file.lastPathComponent, cause: error.localizedDescription)
        }
    }
}
