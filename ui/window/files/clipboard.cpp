#include "ui/window/files/clipboard.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QMimeData>

#include "core/io/level/level_file.h"
#include "core/level/model.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

/// The path of the file that the text was written as, from which its models' paths lead.
constexpr const char* kClippingPathType = "application/x-scurry-clipping-path";

/// The other editor's temporary folder goes when it quits, so what came from there must be stored by the next save.
void adopt_models(Level& level, const QString& folder) {
    std::map<std::shared_ptr<const Model>, std::shared_ptr<const Model>> adopted;
    for (Floor& floor : level.floors) {
        for (Object& object : floor.objects) {
            if (!object.model || !qt_text(object.model->source()).startsWith(folder)) continue;
            std::shared_ptr<const Model>& own = adopted[object.model];
            if (!own) own = std::make_shared<const Model>(object.model->mesh());
            object.model = own;
            object.model_path.clear();
            object.model_up = UpAxis::y;
        }
    }
}

}  // namespace

Result<> LevelClipboard::put(const Level& clipping) {
    if (!folder_ || !folder_->isValid()) folder_.emplace();
    if (!folder_->isValid()) return failure({"", "", "no temporary folder: " + folder_->errorString().toStdString()});
    QFile file(QDir(QDir(folder_->path()).canonicalPath()).filePath("clipboard.scurry"));
    if (Result<> saved = save_level(clipping, file.filesystemFileName()); !saved) return saved;
    if (!file.open(QIODevice::ReadOnly))
        return failure({file.fileName().toStdString(), "", file.errorString().toStdString()});
    text_ = file.readAll();
    level_ = clipping;
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(text_));
    data->setData(kClippingPathType, file.fileName().toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
    return {};
}

Result<Level> LevelClipboard::take(Warnings& warnings) const {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray text = data != nullptr ? data->text().toUtf8() : QByteArray{};
    if (!text.contains("scurry-level")) return failure({"", "", "the clipboard holds no furniture or animals"});
    if (text == text_) return level_;
    const QFileInfo file(data->hasFormat(kClippingPathType) ? QString::fromUtf8(data->data(kClippingPathType))
                                                            : "clipboard");
    Result<LoadedLevel> loaded = parse_level(text.toStdString(), file.filesystemFilePath());
    if (!loaded) return failure({"the clipboard", loaded.error().place, loaded.error().cause});
    if (file.isAbsolute()) adopt_models(loaded->level, file.path() + '/');
    std::ranges::move(loaded->warnings, std::back_inserter(warnings));
    return std::move(loaded->level);
}

}  // namespace scurry
