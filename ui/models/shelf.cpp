#include "ui/models/shelf.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include "core/io/files/files.h"
#include "core/io/models/model_file.h"
#include "core/level/lookup.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

// A key is "own:ID", or "library:INDEX:PATH".
QString key_of(const OwnModel& model) {
    return "own:" + qt_text(model.id);
}

QString key_of(const std::string& library, std::size_t piece) {
    return QString("library:%1:%2").arg(QString::number(piece), qt_text(library));
}

std::string library_in(const QString& key) {
    return key.section(':', 2).toStdString();
}

QString credit_line(const std::string& credit) {
    return credit.empty() ? QString{} : QObject::tr("\nCredit: %1").arg(qt_text(credit));
}

CatalogueTile tile_of(const std::string& path, const sweet_home::Library& library, std::size_t index) {
    const sweet_home::LibraryPiece& piece = library.pieces[index];
    const QString name = qt_text(piece.object.name);
    const Vec3 size = *piece.object.size;
    const auto icon = [archive = sweet_home::Library{.archive = library.archive}, piece](int /*pixels*/) {
        return QImage::fromData(QByteArray::fromStdString(archive.icon_of(piece)));
    };
    return {.key = key_of(path, index),
            .name = name,
            .category = qt_text(library.name),
            .words = qt_text(piece.category + " " + piece.tags + " " + piece.object.credit),
            .tip = name + QString(", %1 × %2 × %3 m").arg(size.x).arg(size.y).arg(size.z) +
                   credit_line(piece.object.credit),
            .picture = icon};
}

}  // namespace

Shelf::Shelf(const QString& folder) {
    if (!folder.isEmpty()) file_ = QDir(folder).filesystemAbsolutePath() / "catalogue.json";
}

Result<> Shelf::read() {
    if (file_.empty()) return {};
    Result<OwnCatalogue> catalogue = load_own_catalogue(file_);
    if (!catalogue) return failure(catalogue.error());
    catalogue_ = std::move(*catalogue);
    libraries_.clear();
    placed_.clear();
    for (const std::string& path : catalogue_.libraries)
        libraries_.emplace(path, sweet_home::open_library(locate(path)));
    return {};
}

std::vector<CatalogueTile> Shelf::tiles() const {
    std::vector<CatalogueTile> tiles;
    tiles.reserve(catalogue_.models.size());
    for (const OwnModel& model : catalogue_.models) {
        tiles.push_back({.key = key_of(model),
                         .name = qt_text(model.name),
                         .category = QObject::tr("My models"),
                         .tip = qt_text(model.name + "\n" + model.path) + credit_line(model.credit),
                         .picture = [file = thumbnail_file(model.id)](int /*pixels*/) { return QImage(file); }});
    }
    for (const auto& [path, library] : libraries_) {
        for (std::size_t i = 0; library && i < library->pieces.size(); ++i) tiles.push_back(tile_of(path, *library, i));
        if (library) continue;
        // It may be on a drive that is not plugged in, so it stays until the user removes it.
        const QString name = QFileInfo(qt_text(path)).completeBaseName();
        tiles.push_back({.key = key_of(path, 0),
                         .name = QObject::tr("Library not found"),
                         .category = name,
                         .tip = qt_text(library.error().message()),
                         .picture = [](int /*pixels*/) { return QImage{}; }});
    }
    return tiles;
}

const OwnModel* Shelf::model_at(const QString& key) const {
    return key.startsWith("own:") ? find_by_id(catalogue_.models, key.section(':', 1).toStdString()) : nullptr;
}

const OwnModel* Shelf::model_from(const std::filesystem::path& file) const {
    const auto found = std::ranges::find(catalogue_.models, real_path(file),
                                         [this](const OwnModel& model) { return locate(model.path); });
    return found == catalogue_.models.end() ? nullptr : &*found;
}

std::filesystem::path Shelf::locate(const std::string& path) const {
    return real_path(file_.parent_path() / path_from_utf8(path));
}

Result<Object> Shelf::object_at(const QString& key) {
    const OwnModel* entry = model_at(key);
    if (entry == nullptr) return piece_at(key);
    const auto model = load_model(locate(entry->path), entry->up);
    if (!model) return failure(model.error());
    return object_of(*entry, *model);
}

Result<Object> Shelf::piece_at(const QString& key) {
    const auto found = libraries_.find(library_in(key));
    if (found != libraries_.end() && !found->second) return failure(found->second.error());
    const std::size_t index = key.section(':', 1, 1).toUInt();
    if (found == libraries_.end() || index >= found->second->pieces.size()) {
        return failure({.cause = "it is not in this window's catalogue"});
    }
    const sweet_home::LibraryPiece& piece = found->second->pieces[index];
    Result<Object> object = piece.object;
    object->model = placed_[key].lock();
    if (!object->model) object = found->second->load(piece);
    if (object) placed_[key] = object->model;
    return object;
}

Result<QString> Shelf::add(OwnModel entry, const QImage& thumbnail) {
    if (entry.id.empty()) entry.id = QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString();
    const Result<> added = change([&entry](OwnCatalogue& catalogue) {
        OwnModel* old = find_by_id(catalogue.models, entry.id);
        (old != nullptr ? *old : catalogue.models.emplace_back()) = entry;
    });
    if (!added) return failure(added.error());
    // A tile with no picture still works.
    if (const QString file = thumbnail_file(entry.id); QDir().mkpath(QFileInfo(file).path())) thumbnail.save(file);
    return key_of(entry);
}

Result<sweet_home::Library> Shelf::add_library(const std::filesystem::path& file) {
    Result<sweet_home::Library> library = sweet_home::open_library(file);
    if (!library) return library;
    const Result<> added = change([path = to_utf8(real_path(file))](OwnCatalogue& catalogue) {
        std::erase(catalogue.libraries, path);
        catalogue.libraries.push_back(path);
    });
    if (!added) return failure(added.error());
    return library;
}

Result<> Shelf::remove(const QString& key) {
    const OwnModel* model = model_at(key);
    if (model == nullptr)
        return change([&key](OwnCatalogue& catalogue) { std::erase(catalogue.libraries, library_in(key)); });
    const std::string id = model->id;
    Result<> removed = change([&id](OwnCatalogue& catalogue) {
        std::erase_if(catalogue.models, [&id](const OwnModel& other) { return other.id == id; });
    });
    if (removed) QFile::remove(thumbnail_file(id));
    return removed;
}

Result<> Shelf::change(const std::function<void(OwnCatalogue&)>& how) {
    if (file_.empty()) return failure({.cause = "this window keeps no settings"});
    return change_own_catalogue(file_, how).and_then([this] { return read(); });
}

QString Shelf::thumbnail_file(const std::string& id) const {
    // Encoded, so that no id leads out of the folder.
    return qt_text(to_utf8(file_.parent_path())) + "/thumbnails/" +
           QString::fromLatin1(QByteArray::fromStdString(id).toPercentEncoding()) + ".png";
}

}  // namespace scurry
