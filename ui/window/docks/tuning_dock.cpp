#include "ui/window/docks/tuning_dock.h"

#include <QDockWidget>
#include <QFileDialog>

#include "core/io/files/files.h"
#include "core/io/level/preset.h"
#include "core/io/models/model_file.h"
#include "ui/models/rat_dialog.h"
#include "ui/panels/tuning_panel.h"
#include "ui/theme/to_qt.h"
#include "ui/window/files/model_files.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr const char* kPresetFilter = "Tuning presets (*.tuning);;All files (*)";

void ask_and_load_preset(Editor& e) {
    const QString path =
        QFileDialog::getOpenFileName(&e.window, QObject::tr("Load a preset"), e.files.folder(), kPresetFilter);
    if (path.isEmpty()) return;
    Warnings warnings;
    const Result<Preset> preset = load_preset(native_path(path), &warnings);
    if (!preset) return e.files.report(QObject::tr("The preset could not be loaded."), preset.error());
    const QString name = QFileInfo(path).fileName();
    e.session.edit("Load " + name.toStdString(), [&](Level& level) { level.tuning = preset->tuning; });
    QString said = QObject::tr("Loaded %1").arg(name);
    for (const std::string& warning : warnings) said += ". " + qt_text(warning);
    emit e.session.notice(said);
}

void ask_and_save_preset(Editor& e) {
    QFileDialog dialog(&e.window, QObject::tr("Save the tuning as a preset"), e.files.folder(), kPresetFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("tuning");
    if (dialog.exec() != QDialog::Accepted) return;
    const QString path = dialog.selectedFiles().value(0);
    if (!e.files.may_write({{native_path(path), FileKind::preset}})) return;
    // Saving over a preset keeps what a later release has put in it.
    Preset preset = load_preset(native_path(path)).value_or(Preset{});
    preset.tuning = e.session.level()->tuning;
    const Result<> saved = save_preset(preset, native_path(path));
    if (!saved) return e.files.report(QObject::tr("The preset was not saved."), saved.error());
    emit e.session.notice(QObject::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void ask_for_rat_model(Editor& e) {
    const QString path =
        QFileDialog::getOpenFileName(&e.window, QObject::tr("Choose a model of a rat"), e.files.folder(), kModelFilter);
    if (path.isEmpty()) return;
    const std::filesystem::path file = real_path(native_path(path));
    Result<Mesh> mesh = load_mesh(file);
    if (!mesh) return e.files.report(QObject::tr("The model could not be read."), mesh.error());
    RatDialog dialog(std::move(*mesh), to_utf8(file), &e.window);
    if (dialog.exec() != QDialog::Accepted) return;
    e.session.edit("Change the rats' model", [&dialog](Level& level) { level.rat_model = dialog.rat(); });
}

}  // namespace

void add_tuning_dock(Editor& editor) {
    Session& session = editor.session;
    Actions& actions = editor.actions;
    auto* panel = new TuningPanel(session);
    auto* dock = add_dock(editor, "tuning_dock", QObject::tr("Tuning"), panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &TuningPanel::set_in_front);
    actions.add({"run.tuning", "&Tuning", "Ctrl+T", "", "Every number of the animals' behaviour, live"},
                [&editor] { editor.workspaces.raise("tuning_dock"); });

    const auto restore_defaults = [&session] {
        session.edit("Reset the tuning", [](Level& level) { level.tuning.clear(); });
    };
    const auto use_built_in = [&session](const char* name, RatLook look) {
        session.edit(name, [look](Level& level) {
            level.rat_model.reset();
            level.rat_look = look;
        });
    };
    const auto restore_rat = [use_built_in] { use_built_in("Use the built-in rat", RatLook::pet); };
    const auto use_mangy_rat = [use_built_in] { use_built_in("Use the mangy rat", RatLook::mangy); };
    panel->add_menu(QObject::tr("Presets"), QObject::tr("Save these values as a file, load one, or reset them"),
                    {actions.add({"tuning.load", "&Load a preset…"}, [&editor] { ask_and_load_preset(editor); }),
                     actions.add({"tuning.save", "&Save as a preset…"}, [&editor] { ask_and_save_preset(editor); }),
                     actions.add({"tuning.reset", "&Reset every value"}, restore_defaults)});
    panel->add_menu(QObject::tr("Rat model"), QObject::tr("Draw rats sleek, mangy, or with a model of your own"),
                    {actions.add({"tuning.rat", "Use your &own rat model…"}, [&editor] { ask_for_rat_model(editor); }),
                     actions.add({"tuning.built_in_rat", "Use the &built-in rat"}, restore_rat),
                     actions.add({"tuning.mangy_rat", "Use the &mangy rat"}, use_mangy_rat)});
    editor.keep_up(
        [&actions, &session] {
            actions["tuning.reset"]->setEnabled(!session.level()->tuning.empty());
            const Level& level = *session.level();
            actions["tuning.built_in_rat"]->setEnabled(level.rat_model || level.rat_look != RatLook::pet);
            actions["tuning.mangy_rat"]->setEnabled(level.rat_model || level.rat_look != RatLook::mangy);
        },
        session, &Session::level_changed);
}

}  // namespace scurry
