
#include "ui/generator/generate_dialog.h"
#include "ui/window/shell/editor.h"

namespace scurry {

void ask_and_generate(Editor& editor) {
    // The dialog is kept, so that it comes back with the last building asked for.
    auto* dialog = dynamic_cast<GenerateDialog*>(editor.window.findChild<QDialog*>("generate_dialog"));
    if (dialog == nullptr) {
        dialog = new GenerateDialog(&editor.window);
        QObject::connect(dialog, &QDialog::accepted, &editor.files, [&editor, dialog] {
            const std::shared_ptr<const Level> level = dialog->level();
            if (editor.files.may_discard()) editor.files.adopt({.level = *level}, {});
        });
    }
    dialog->open();
}

}  // namespace scurry
