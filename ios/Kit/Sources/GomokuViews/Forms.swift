import GomokuCore
import GomokuModel
import SwiftUI

struct PickerView: View {
    let picker: GomokuCore.Picker

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            if !picker.label.isEmpty { Text(picker.label).font(.subheadline.weight(.semibold)) }
            switch picker.style {
            case .chips: chips
            case .list: list
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private var numbered: [(offset: Int, element: Alternative)] { Array(picker.alternatives.enumerated()) }

    /// The chosen one stands for the picker when the frame names that for the focus.
    private func id(of index: Int) -> String {
        picker.alternatives[index].selected ? picker.id : "\(picker.id) \(index)"
    }

    @ViewBuilder private var chips: some View {
        Flow(spacing: 6) {
            ForEach(numbered, id: \.offset) { Chip(id: id(of: $0.offset), alternative: $0.element) }
        }
        if let detail = picker.alternatives.first(where: \.selected)?.detail { Labelled(title: "", details: [detail]) }
    }

    private var list: some View {
        ForEach(numbered, id: \.offset) { item in
            let alternative: Alternative = item.element
            CommandButton(id: id(of: item.offset), command: alternative.command) {
                HStack(spacing: 8) {
                    Stones(stones: alternative.stones)
                    Labelled(title: alternative.label, details: [alternative.detail ?? ""])
                    Image(systemName: "checkmark")
                        .foregroundStyle(Color.accentColor)
                        .opacity(alternative.selected ? 1 : 0)
                        .accessibilityHidden(true)
                }
                .frame(minHeight: targetSide)
            }
            .accessibilityAddTraits(alternative.selected ? .isSelected : [])
        }
    }
}

/// One of several that stand side by side. The chosen one is filled.
struct Chip: View {
    let id: String
    let alternative: Alternative
    var isCompact: Bool = false

    var body: some View {
        CommandButton(id: id, command: alternative.command) {
            HStack(spacing: 4) {
                Stones(stones: alternative.stones)
                Text(alternative.label).font(.subheadline.weight(.semibold))
            }
            .foregroundStyle(alternative.selected ? Color.paper : Color.primary)
            .padding(.horizontal, isCompact ? 6 : 14)
            .frame(minWidth: isCompact ? 44 : targetSide, minHeight: isCompact ? 44 : targetSide)
            .background(alternative.selected ? Color.accentColor : Color.secondary.opacity(0.14), in: cardShape)
        }
        .accessibilityValue(alternative.detail ?? "")
        .accessibilityAddTraits(alternative.selected ? .isSelected : [])
    }
}

private struct Stones: View {
    let stones: [Stone]

    var body: some View {
        ForEach(Array(stones.enumerated()), id: \.offset) { StoneView(stone: $0.element, side: 22) }
    }
}

struct ToggleView: View {
    let toggle: GomokuCore.Toggle
    @Environment(Store.self) private var store: Store

    var body: some View {
        FocusKeeper(id: toggle.id) {
            SwiftUI.Toggle(isOn: Binding(get: { toggle.on }, set: { _ in store.tap(toggle.command) })) {
                Labelled(title: toggle.label, details: [toggle.detail])
            }
        }
    }
}

struct FieldView: View {
    let field: Field
    @Environment(Store.self) private var store: Store

    var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            Text(field.label).font(.subheadline.weight(.semibold)).accessibilityHidden(true)
            HStack(alignment: .bottom, spacing: 8) {
                FocusKeeper(id: field.id) { input }
                if let button = field.button { LabelButton(control: button) }
            }
            if let remark = field.remark, field.isWrong {
                Label(remark, systemImage: "exclamationmark.triangle.fill")
                    .font(.footnote)
                    .foregroundStyle(Color.red)
                    .id(PageRow.field(field: field).landmark ?? "")
            } else if let remark = field.remark {
                Text(remark).font(.footnote).foregroundStyle(Color.secondary)
            }
        }
    }

    private var input: some View {
        let isProse: Bool = field.kind == .prose
        let text: Binding<String> = Binding(get: { store.text(of: field) }, set: { store.type($0, in: field) })
        return TextField("", text: text, axis: isProse ? .vertical : .horizontal)
            .lineLimit(isProse ? 3...10 : 1...1)
            .keyboardType(keyboard.type)
            .textInputAutocapitalization(keyboard.capitals)
            .autocorrectionDisabled(!isProse)
            .submitLabel(isProse ? .return : .done)
            .onSubmit { store.press(field.submit) }
            .accessibilityLabel(field.label)
            .padding(10)
            .frame(minHeight: targetSide)
            .background(Color.paper, in: cardShape)
            .overlay { cardShape.strokeBorder(field.isWrong ? Color.red : Color.secondary.opacity(0.4)) }
    }

    private var keyboard: (type: UIKeyboardType, capitals: TextInputAutocapitalization) {
        switch field.kind {
        case .words: (.default, .words)
        case .code, .secret: (.asciiCapable, .characters)
        // The keyboard for URLs has no space bar, which moves need.
        case .address, .path: (.asciiCapable, .never)
        case .prose: (.default, .sentences)
        }
    }
}
