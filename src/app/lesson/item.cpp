#include "app/lesson/item.h"

#include "app/games.h"
#include "app/lesson/ready.h"
#include "course/kind.h"

namespace kavics::lesson {
namespace {

// Short seeds keep links short.
constexpr uint32_t kSeeds = 100'000;
constexpr int kMostItemDraws = 50;

Result<Item> read_plain(std::string_view spec) {
  Item item{std::string(spec)};
  if (spec.starts_with("note:") || spec.starts_with("ask:")) {
    if (spec.starts_with("ask:")) item.kind = Item::Kind::question;
    item.text = spec.substr(spec.find(':') + 1);
    return item;
  }
  const Result<Link> link = Link::parse(spec);
  if (!link) return link.problem();
  item.link = *link;
  for (const Key* option : kOptionKeys) item.link.erase(option->name);
  const View* view = link->view.empty() ? nullptr : find_view(*link);
  if (!view && !find_game(link->game) && !link->game.empty()) return why_unknown(*link);
  if (view && view->is_task()) {
    item.kind = Item::Kind::task;
    // Work in the teacher's link would count as the pupil's.
    for (const Key* work : {&kMoves, &kDraft, &kHinted, &kReplay, &kAhead, &kRevealed})
      item.link.erase(work->name);
  } else if (view && view->sort == View::Sort::study) {
    item.kind = Item::Kind::figure;
  } else if (view && view->has_round()) {
    item.kind = Item::Kind::play;
  } else {
    return Phrase("lesson.bad_item", {{"value", excerpt(spec)}});
  }
  return item;
}

}  // namespace

std::string_view word(Item::Kind kind) {
  static constexpr std::string_view kWords[] = {"task", "play", "figure", "note", "question"};
  return kWords[static_cast<int>(kind)];
}

Result<Item> Item::read(std::string_view spec) {
  const std::vector<std::string_view> parts = split(spec, '.');
  const int64_t lesson = parts.size() == 2 ? parse_count(parts[0]).value_or(0) : 0;
  if (lesson < 1 || lesson > kReadyLessons) return read_plain(spec);

  const std::vector<std::string_view> lines = ready_items(static_cast<int>(lesson));
  const int64_t number = parse_count(parts[1]).value_or(0);
  if (number < 1 || number > count_of(lines)) return Phrase("lesson.bad_item", {{"value", excerpt(spec)}});
  const std::string_view line = lines[number - 1];
  const size_t space = std::min(line.find(' '), line.size());
  Item item = *read_plain(line.substr(0, space));
  item.spec = spec;
  item.pattern = trimmed(line.substr(space));
  item.ready = static_cast<int>(lesson);
  item.text = concat({"lesson.", lesson, ".", item.text});
  return item;
}

Link Item::link_for(std::string_view name) const {
  const auto seed_of = [this](std::string_view whose) {
    return hash_of(concat({lower_case(whose), "\n", spec})) % kSeeds;
  };
  Link posed = link;
  if (!posed.find(kSeed.name)) kSeed.write(posed, seed_of(""));
  if (name.empty() || !can_be_dealt()) return posed;
  if (pattern.empty()) {
    kSeed.write(posed, seed_of(name));
    return posed;
  }
  Random random(seed_of(name));
  for (int draws = 0; draws < kMostItemDraws; ++draws) {
    Link drawn = posed;
    draw_keys(pattern, random, drawn);
    if (ItemScreen::open(drawn)) return drawn;
  }
  return posed;
}

Result<ItemScreen> ItemScreen::open(Link link) {
  kEmbed.write(link, true);
  ItemScreen item;
  Result<Screen> screen = Screen::open(link, *item.host_, Frame::item);
  if (!screen) return screen.problem();
  if (!screen->activity) return Phrase("lesson.bad_item", {{"value", "#/"}});
  item.screen_ = std::move(*screen);
  return item;
}

const Task* ItemScreen::task() const { return screen_.record() ? screen_.record()->round().task() : nullptr; }

}  // namespace kavics::lesson
