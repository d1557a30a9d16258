#include "ui/window/files/model_files.h"

#include <QDateTime>
#include <QFileDialog>
#include <QStatusBar>
#include <QToolButton>
#include <set>

#include "core/io/json/json.h"
#include "core/io/level/level_assets.h"
#include "core/io/models/model_file.h"
#include "core/level/model.h"
#include "core/level/model_users.h"
#include "core/level/object_mesh.h"
#include "core/level/object_shape.h"
#include "ui/panels/problems_panel.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

/// A model's file or path, and the way up that it is taken.
using ModelUse = std::pair<std::string, UpAxis>;

/// Asks after the files, since exporters replace them in ways that a notification would lose track of.
class ModelWatch final : public QObject {
public:
    explicit ModelWatch(Editor& editor) : QObject(&editor.files), editor_(editor) {
        connect(&editor.session, &Session::opened, this, [this] {
            stamps_.clear();
            look();
        });
        startTimer(kFilePollMilliseconds);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override { look(); }

private:
    void look() {
        std::set<ModelUse> uses;
        for_each_model_user(*editor_.session.level(), [&uses](const Object& object) {
            if (object.model && !object.model->source().empty()) uses.emplace(object.model->source(), object.model_up);
        });
        for (const ModelUse& use : uses) {
            const QString stamp = file_stamp(qt_text(use.first));
            QString& seen = stamps_.try_emplace(use, stamp).first->second;
            if (!stamp.isEmpty() && std::exchange(seen, stamp) != stamp) load(use, stamp);
        }
    }

    void load(const ModelUse& use, const QString& stamp) {
        readers_.start([this, use, stamp] {
            const auto model = load_model(native_path(qt_text(use.first)), use.second);
            QMetaObject::invokeMethod(
                this, [this, use, stamp, model] { arrive(use, stamp, model); }, Qt::QueuedConnection);
        });
    }

    void arrive(const ModelUse& use, const QString& stamp, const Result<std::shared_ptr<const Model>>& model) {
        const auto seen = stamps_.find(use);
        if (seen == stamps_.end() || seen->second != stamp) return;
        const QString name = QFileInfo(qt_text(use.first)).fileName();
        if (!model) {
            return emit editor_.session.notice(
                tr("%1 changed, but was not reloaded: %2").arg(name, qt_text(model.error().cause)));
        }
        // The next look tries again, and the drag goes on.
        if (editor_.session.workbench().in_gesture()) return seen->second.clear();
        const auto is_user = [&use](const Object& object) {
            return object.model && object.model->source() == use.first && object.model_up == use.second;
        };
        editor_.session.workbench().amend_all([&](Level& level) {
            for_each_model_user(level, [&](Object& object) {
                if (is_user(object)) object.model = *model;
            });
        });
        // Where the saved level has a copy of the model, that copy is now out of date.
        bool copied = false;
        for_each_model_user(*editor_.session.level(),
                            [&, file = native_path(editor_.files.provenance().path)](const Object& object) {
                                copied = copied || (is_user(object) && !refers_to_its_model(object, file));
                            });
        if (copied) editor_.files.mark_unsaved();
        emit editor_.session.notice(tr("Reloaded %1").arg(name));
    }

    Editor& editor_;
    std::map<ModelUse, QString> stamps_;
    QThreadPool readers_;
};

/// Those of selected objects come first.
std::vector<ModelUse> missing_models(const Session& session) {
    std::vector<ModelUse> missing;
    for_each_model_user(*session.level(), [&](const Object& object) {
        if (!lacks_its_model(object)) return;
        const ModelUse use{object.model_path, object.model_up};
        auto at = std::ranges::find(missing, use);
        if (at == missing.end()) at = missing.insert(at, use);
        if (object.id == session.selected()) std::iter_swap(at, missing.begin());
    });
    return missing;
}

QString leaf_of(const ModelUse& use) {
    return qt_text(use.first).replace('\\', '/').section('/', -1);
}

/// Asks for one, and looks for the others by name in the same folder.
void relink(Editor& editor) {
    const std::vector<ModelUse> missing = missing_models(editor.session);
    if (missing.empty()) return;
    const QString file =
        QFileDialog::getOpenFileName(&editor.window, QObject::tr("Find %1").arg(qt_text(missing.front().first)),
                                     editor.files.folder(), kModelFilter);
    if (file.isEmpty()) return;
    std::map<ModelUse, std::shared_ptr<const Model>> found;
    for (const ModelUse& use : missing) {
        const bool asked_for = use.first == missing.front().first;
        const auto model =
            load_model(native_path(asked_for ? file : QFileInfo(file).dir().filePath(leaf_of(use))), use.second);
        if (!model && asked_for) return editor.files.report(QObject::tr("The model could not be read."), model.error());
        if (model) found[use] = *model;
    }
    editor.session.edit("Relink models", [&found](Level& level) {
        for_each_model_user(level, [&found](Object& object) {
            const auto model = found.find({object.model_path, object.model_up});
            if (object.model || model == found.end()) return;
            object.model = model->second;
            object.model_path.clear();
        });
    });
    emit editor.session.notice(QObject::tr("Found %1 of %2 missing models").arg(found.size()).arg(missing.size()));
}

/// Without those about models that are missing no longer.
Warnings still_true(Warnings warnings, const std::vector<ModelUse>& missing) {
    std::erase_if(warnings, [&missing](const std::string& warning) {
        const auto is_about = [&warning](const ModelUse& use) {
            return warning.starts_with("model " + json_string(use.first));
        };
        return warning.starts_with("model \"") && std::ranges::none_of(missing, is_about);
    });
    return warnings;
}

}  // namespace

void watch_model_files(Editor& editor) {
    new ModelWatch(editor);
}

void add_relinking(Editor& editor) {
    QAction* action =
        editor.actions.add({"file.relink", "&Find missing models…", "", "", "Point to where their files are now"},
                           [&editor] { relink(editor); });
    auto* button = new QToolButton;
    button->setObjectName("missing_models");
    button->setIcon(theme::icon("warning", theme::kCaution));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(QObject::tr("Find the files of the models that are missing"));
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    editor.window.statusBar()->addPermanentWidget(button);

    const auto warnings = std::make_shared<Warnings>();
    QObject::connect(&editor.files, &Files::loaded, button, [warnings](const Warnings& given) { *warnings = given; });
    const auto refresh = [&editor, action, button, warnings, shown = std::size_t{0}]() mutable {
        const std::vector<ModelUse> missing = missing_models(editor.session);
        action->setEnabled(!missing.empty());
        button->setVisible(!missing.empty());
        button->setText(missing.size() == 1 ? QObject::tr("Find 1 missing model…")
                                            : QObject::tr("Find %1 missing models…").arg(missing.size()));
        if (std::exchange(shown, missing.size()) == missing.size()) return;
        editor.window.findChild<ProblemsPanel*>()->set_file_warnings(still_true(*warnings, missing));
    };
    editor.keep_up(refresh, editor.session, &Session::level_changed);
}

}  // namespace scurry
