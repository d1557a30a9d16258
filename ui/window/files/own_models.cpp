#include <QApplication>
#include <QFileDialog>
#include <QMenu>

#include "core/io/files/files.h"
#include "core/io/models/model_file.h"
#include "core/level/lookup.h"
#include "core/level/model.h"
#include "core/species/loaded.h"
#include "ui/models/import_dialog.h"
#include "ui/models/preview.h"
#include "ui/models/shelf.h"
#include "ui/panels/catalogue_panel.h"
#include "ui/theme/to_qt.h"
#include "ui/window/files/model_files.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr int kStoredThumbnailPixels = 128;
constexpr double kNarrowestScene = 4;
constexpr double kLowestScene = 2;
constexpr double kTallestScene = 40;

auto with_wait_cursor(const auto& work) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    auto result = work();
    QApplication::restoreOverrideCursor();
    return result;
}

OwnModel first_guess(const std::filesystem::path& file, const Mesh& mesh) {
    const Vec3 size = extent_of(mesh).size();
    return {.name = readable(to_utf8(file.stem())),
            .path = to_utf8(real_path(file)),
            .unit = likely_unit(file, std::max({size.x, size.y, size.z}))};
}

/// At the size that it would be imported at, it is wider and taller than furniture is.
bool is_a_building(const std::filesystem::path& file, const Mesh& mesh) {
    const Vec3 size = extent_of(mesh).size() * first_guess(file, mesh).unit;
    return std::min(size.x, size.y) > kNarrowestScene && size.z > kLowestScene && size.z < kTallestScene;
}

/// Joins the shelf to the window.
class OwnModels final : public QObject {
public:
    OwnModels(Editor& editor, const QString& folder)
        : QObject(&editor.files), editor_(editor), panel_(*editor.window.findChild<CataloguePanel*>()), shelf_(folder) {
        connect(&editor.files, &Files::furniture_offered, this, [this](const QString& path) { take(path, true); });
        connect(&panel_, &CataloguePanel::own_menu_requested, this, &OwnModels::show_menu);
        editor.view.set_own_pieces([this](const QString& key) { return piece_at(key); });
        if (const Result<> read = shelf_.read(); !read) {
            QTimer::singleShot(0, this, [this, read] {
                editor_.files.report(tr("Your own catalogue could not be read."), read.error());
            });
        }
        panel_.set_own_tiles(shelf_.tiles());
    }

    void ask_for(const QString& title, const QString& filter) {
        for (const QString& path :
             QFileDialog::getOpenFileNames(&editor_.window, title, editor_.files.folder(), filter))
            take(path, false);
    }

private:
    void take(const QString& path, bool dropped) {
        path.endsWith(".sh3f", Qt::CaseInsensitive) ? add_library(native_path(path))
                                                    : import_model(native_path(path), dropped);
    }

    void import_model(const std::filesystem::path& file, bool dropped = false) {
        const Result<Mesh> mesh = with_wait_cursor([&file] { return load_mesh(real_path(file)); });
        if (!mesh) return editor_.files.report(tr("The model could not be imported."), mesh.error());
        const OwnModel* known = shelf_.model_from(file);
        if (dropped && known == nullptr && is_a_building(file, *mesh))
            return emit editor_.files.scene_offered(QFileInfo(file).filePath());
        ImportDialog dialog(known != nullptr ? *known : first_guess(file, *mesh), *mesh,
                            loaded_species()->hiders_in(*editor_.session.level()).front(), &editor_.window);
        if (dialog.exec() != QDialog::Accepted) return;
        const Result<QString> key = shelf_.add(dialog.entry(), model_thumbnail(dialog.model(), kStoredThumbnailPixels));
        if (!key) return editor_.files.report(tr("The model was not added."), key.error());
        show_category(tr("My models"));
        editor_.view.use_place_tool(*key);
    }

    void add_library(const std::filesystem::path& file) {
        const auto library = with_wait_cursor([&] { return shelf_.add_library(file); });
        if (!library) return editor_.files.report(tr("The library could not be added."), library.error());
        const QString name = qt_text(library->name);
        show_category(name);
        QString text = tr("Added %1 pieces from %2.").arg(library->pieces.size()).arg(name);
        if (!library->warnings.empty()) {
            text +=
                tr(" Left out %1, such as %2").arg(library->warnings.size()).arg(qt_text(library->warnings.front()));
        }
        emit editor_.session.notice(text);
    }

    void show_category(const QString& category) {
        panel_.set_own_tiles(shelf_.tiles());
        panel_.show_category(category);
        editor_.workspaces.show(Workspace::build);
        editor_.workspaces.raise("catalogue_dock");
    }

    std::optional<Object> piece_at(const QString& key) {
        Result<Object> object = with_wait_cursor([&] { return shelf_.object_at(key); });
        if (!object) {
            editor_.files.report(tr("The model could not be loaded."), object.error());
            return std::nullopt;
        }
        if (!object->credit.empty()) emit editor_.session.notice(qt_text(object->name + ": " + object->credit));
        return std::move(*object);
    }

    void show_menu(const QString& key, QPoint at) {
        auto* menu = new QMenu(&panel_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const OwnModel* model = shelf_.model_at(key);
        if (model != nullptr) {
            menu->addAction(tr("Edit…"), this, [this, file = shelf_.locate(model->path)] { import_model(file); });
        }
        menu->addAction(model != nullptr ? tr("Remove from the catalogue") : tr("Remove this whole library"), this,
                        [this, key] {
                            if (const Result<> removed = shelf_.remove(key); !removed)
                                editor_.files.report(tr("It was not removed."), removed.error());
                            editor_.view.use_select_tool();
                            panel_.set_own_tiles(shelf_.tiles());
                        });
        menu->popup(at);
    }

    Editor& editor_;
    CataloguePanel& panel_;
    Shelf shelf_;
};

}  // namespace

void add_own_models(Editor& editor, const QString& data_folder) {
    auto* models = new OwnModels(editor, data_folder);
    editor.actions.add({"file.import_model", "&Import a model…", "Ctrl+I", "", "glTF, GLB, OBJ, FBX or Collada"},
                       [models] { models->ask_for(QObject::tr("Import a model"), kModelFilter); });
    editor.actions.add(
        {"file.add_library", "Add a furniture &library…", "", "", "A Sweet Home 3D .sh3f file"}, [models] {
            models->ask_for(QObject::tr("Add a furniture library"), QObject::tr("Sweet Home 3D libraries (*.sh3f)"));
        });
}

}  // namespace scurry
