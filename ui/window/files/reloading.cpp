#include "ui/window/files/reloading.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <map>
#include <set>
#include <utility>

#include "core/extension/loading.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/bars.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

/// A file counts as written once it has stayed the same from one look to the next. Files are polled, since a linker
/// deletes the one that a watcher holds, and a clean build its folder.
constexpr int kMillisecondsBetweenLooks = 300;

using FileStamps = std::vector<std::pair<QDateTime, qint64>>;

FileStamps stamps_of(const SpeciesSource& source) {
    FileStamps stamps;
    for (const std::filesystem::path& file : source.files) {
        const QFileInfo info(file);
        stamps.emplace_back(info.metadataChangeTime(), info.size());
    }
    return stamps;
}

class ReloadBar final : public QWidget {
public:
    explicit ReloadBar(Editor& editor) : editor_(editor), words_(theme::label({}, "notice")) {
        setObjectName("reload_bar");
        action_ = editor.actions.add({"run.reload", "Run again with the &new code", "Ctrl+Alt+R", "",
                                      "Load the species that have changed, and compare the same inputs with this run"},
                                     [this] { reload(); });
        words_->setObjectName("reload_words");
        words_->setTextFormat(Qt::PlainText);
        words_->setWordWrap(true);
        auto* line = new QHBoxLayout(this);
        line->setContentsMargins(10, 4, 8, 4);
        line->addWidget(words_, 1);
        QPushButton* accept = add_button(*line, "reload_accept", action_->iconText());
        accept->setToolTip(action_->toolTip());
        connect(accept, &QPushButton::clicked, action_, &QAction::trigger);
        QPushButton* decline = add_button(*line, "reload_decline", tr("Not now"));
        decline->setToolTip(tr("Go on with the old code. The Run menu keeps the offer."));
        connect(decline, &QPushButton::clicked, this, &QWidget::hide);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        offer();

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this] { look(); });
        if (!species_sources().empty()) timer->start(kMillisecondsBetweenLooks);
    }

private:
    struct Watched {
        FileStamps seen;
        FileStamps judged;
    };

    static QPushButton* add_button(QBoxLayout& line, const char* name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        line.addWidget(button);
        return button;
    }

    void look() {
        for (const SpeciesSource& source : species_sources()) {
            Watched& watched = watched_[source.kind];
            const FileStamps now = stamps_of(source);
            if (std::exchange(watched.seen, now) != now) {
                // Whatever was on offer is being written over.
                watched.judged.clear();
                if (changed_.erase(source.kind) > 0) offer();
            } else if (std::exchange(watched.judged, now) != now && source.has_changed()) {
                changed_.insert(source.kind);
                offer();
            }
        }
    }

    QString changed_kinds() const {
        QStringList kinds;
        for (const std::string& kind : changed_) kinds << qt_text(kind);
        return kinds.join(", ");
    }

    void offer() {
        words_->setText(
            tr("Changed on disk: %1. Run the same inputs again, with this run as the ghost?").arg(changed_kinds()));
        action_->setEnabled(!changed_.empty());
        setVisible(!changed_.empty());
    }

    void reload() {
        QStringList loaded;
        QStringList faults;
        Warnings warnings;
        for (const std::string& kind : std::set{changed_}) {
            if (const Result<> done = reload_species(kind, &warnings); !done) {
                faults << qt_text(done.error().message());
                continue;
            }
            loaded << qt_text(kind);
            changed_.erase(kind);
        }
        offer();
        if (!faults.empty()) words_->setText(tr("The old one stays loaded. %1").arg(faults.join(" ")));
        if (!loaded.empty()) run_again(loaded.join(", "), warnings);
    }

    void run_again(const QString& kinds, const Warnings& warnings) {
        Session& session = editor_.session;
        session.set_playing(false);
        emit session.species_changed();
        session.timeline().run_with_loaded_species(tr("New %1 (%2)").arg(kinds).arg(++reloads_).toStdString());
        editor_.actions["time.compare"]->trigger();
        session.when_arrived([&session, warnings] {
            for (const std::string& warning : warnings) emit session.notice(qt_text(warning));
        });
    }

    Editor& editor_;
    QLabel* words_;
    QAction* action_ = nullptr;
    std::map<std::string, Watched> watched_;
    std::set<std::string> changed_;
    int reloads_ = 0;
};

}  // namespace

void watch_species_files(Editor& editor) {
    add_bar(editor.window, new ReloadBar(editor));
}

}  // namespace scurry
