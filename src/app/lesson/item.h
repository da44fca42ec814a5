#pragma once

#include "app/games.h"
#include "app/screen.h"
#include "course/task.h"

namespace kavics::lesson {

// One page of a lesson.
struct Item {
  enum class Kind : uint8_t { task, play, figure, note, question };

  // `spec` is a link without its `#/`; `note:` or `ask:` and a text; or 2.5, a ready lesson's item.
  static Result<Item> read(std::string_view spec);

  bool has_screen() const { return kind < Kind::note; }
  std::string words(const Catalogue& strings) const { return ready > 0 ? strings.say(text) : text; }
  // Whether a lesson can draw its numbers for each pupil. A task's link with a seed names its very numbers.
  bool can_be_dealt() const {
    return kind == Kind::task && (find_view(link)->sort == View::Sort::level || !link.find(kSeed.name));
  }
  // With its numbers drawn for one pupil, or for the whole class if the name is empty.
  Link link_for(std::string_view name) const;

  std::string spec;
  Kind kind = Kind::note;
  Link link;
  std::string pattern;
  // In a ready lesson, the key of a string.
  std::string text;
  int ready = 0;
  bool has_hints = true;
};

std::string_view word(Item::Kind kind);

// An item's screen, on a storage of its own, so that a lesson touches no saved game and no path.
class ItemScreen {
 public:
  static Result<ItemScreen> open(Link link);

  const Screen& screen() const { return screen_; }
  Activity& activity() const { return *screen_.activity; }
  // Null unless it is one.
  const Task* task() const;

 private:
  std::unique_ptr<Host> host_ = std::make_unique<Host>();
  Screen screen_;
};

}  // namespace kavics::lesson
