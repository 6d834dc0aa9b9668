#include "io/formats/foundry/journal.hpp"

#include <functional>
#include <utility>

#include "io/formats/booklet/markup.hpp"
#include "io/formats/things.hpp"
#include "io/text_stamp.hpp"

namespace undercroft::io::writing::foundry {
namespace {

using booklet::Markup;
using booklet::Place;

class JournalWriter {
public:
    JournalWriter(const booklet::Booklet& booklet, Output& out) : booklet_(booklet), out_(out) {}

    void write_pages() {
        write_page({0}, "Overview", [this](Markup& markup) {
            markup.paragraphs(booklet_.hooks);
            markup.overview(booklet_);
            markup.paragraphs({&booklet_.imprint, 1});
        });
        for (const booklet::Chapter& chapter : booklet_.chapters) {
            write_page({chapter.floor->number}, chapter.heading, [&](Markup& markup) {
                markup.items(chapter.notes);
                markup.table(chapter.wanderers);
            });
            for (const booklet::Entry& entry : chapter.entries) {
                write_page(entry.place, entry.heading(), [&](Markup& markup) {
                    if (!entry.facts.empty()) markup.paragraphs({&entry.facts, 1});
                    markup.entry(entry);
                });
            }
        }
    }

private:
    void write_page(Place place, std::string_view name, const std::function<void(Markup&)>& write) {
        content_.bytes.clear();
        write(markup_);
        html_.flush();
        out_ << (count_++ == 0 ? "\n" : ",\n");
        out_ << R"({"_id":")" << page_id(place) << R"(","name":)" << Json{name}
             << R"(,"type":"text","title":{"show":true,"level":)"
             << (place.room == Place::whole_floor ? 1 : 2) << R"(},"sort":)" << 100 * count_
             << R"(,"text":{"format":1,"content":)" << Json{content_.bytes} << "}}";
    }

    const booklet::Booklet& booklet_;
    Output& out_;
    MemorySink content_;
    Output html_{content_};
    /// A link that starts with a dot is to a page of the same journal, whatever its id has become.
    Markup markup_{html_,
                   {[](Place place) { return "@UUID[." + page_id(place) + "]{"; }, "}", true}};
    std::int64_t count_ = 0;
};

}  // namespace

std::string stamped_document(std::string start) {
    return stamped_text(std::move(start) + R"(,"flags":{"world":{"stamp":")", "\"}}}\n");
}

std::string_view name_or(std::string_view name, std::string_view otherwise) {
    return name.find_first_not_of(" \t\r\n") == std::string_view::npos ? otherwise : name;
}

std::string page_id(Place place) {
    const auto digits = [](int number) {
        constexpr int past = 10'000'000;
        return std::to_string(past + (number + past) % past).substr(1);
    };
    return "f" + digits(place.floor) + "r" + digits(place.room);
}

std::string journal_of(const booklet::Booklet& booklet, std::string_view id) {
    return stamped_document(written_by([&](Output& out) {
        out << R"({"_id":")" << id << R"(","name":)" << Json{name_or(booklet.title, "Key")}
            << R"(,"ownership":{"default":0},"pages":[)";
        JournalWriter(booklet, out).write_pages();
        out << "],\n" << stats;
    }));
}

}  // namespace undercroft::io::writing::foundry
