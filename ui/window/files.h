#pragma once

#include <QObject>
#include <QStringList>
#include <QThreadPool>

#include "core/io/level_file.h"

class QSettings;

namespace scurry {

class Session;

/// The furnished house that is built into the program.
Result<LoadedLevel> load_sample_house();

/// Opens and saves a session's level, and asks before unsaved work is lost.
class Files : public QObject {
    Q_OBJECT

public:
    /// Without `settings`, no recent files are kept.
    Files(Session& session, QWidget* window, QSettings* settings);

    void start_new();
    void open_sample();
    void ask_and_open();
    /// Loads on another thread. The open level stays until that has succeeded.
    void open(const QString& path);
    /// Shows a level that is loaded already, without asking. `path` is empty for one that has no file.
    void adopt(LoadedLevel level, const QString& path);

    // False where the user cancels or the write fails.
    bool save();
    bool save_as();
    /// Offers to save what is unsaved. True where the level may go.
    bool may_discard();

    /// The file's name, or the level's while it has none.
    QString title() const;
    QStringList recent() const;
    void clear_recent();
    void report(const QString& heading, const Error& error);

signals:
    void title_changed();
    void loaded(const scurry::Warnings& warnings);
    /// The name of the file that is being read, or empty.
    void loading(const QString& name);

private:
    bool write(const QString& path);
    QString ask_where_to_save();
    QString folder() const;
    void remember(const QString& path);

    Session& session_;
    QWidget* window_;
    QSettings* settings_;
    QString path_;
    bool imported_ = false;
    int requests_ = 0;  ///< Only the latest request to open gets its way.
    QThreadPool readers_;
};

}  // namespace scurry
