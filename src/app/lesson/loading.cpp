// A lesson opens without its games, and gets each item's module one item ahead. See docs/modules.md.
#include "app/lesson/lesson.h"
#include "app/modules.h"

namespace kavics::lesson {

bool Lesson::has_game(int number) const {
  const Item& item = plan_.item(number);
  return !item.has_screen() || is_linked(*host_, item.link);
}

// Numbers that a pattern draws for one pupil are tried out on the game.
bool Lesson::must_be_marked(int number) const {
  if (!is_task(number)) return false;
  const bool is_drawn = !plan_.item(number).pattern.empty() && !plan_.deal_of(number, author_.name).empty();
  return is_drawn || is_touched(answer(number));
}

bool Lesson::is_behind() const {
  for (int number = 1; number <= plan_.count(); ++number) {
    if (!is_marked_[number - 1] && must_be_marked(number)) return true;
  }
  return false;
}

std::vector<Link> Lesson::needs() const {
  std::vector<Link> links;
  for (int number = 1; number <= plan_.count(); ++number) {
    const Item& item = plan_.item(number);
    // A link that was written by hand is refused as a whole if any item is bad.
    const bool is_in_doubt = !is_checked_ && item.ready == 0;
    if (item.has_screen() && (is_in_doubt || number == number_ || must_be_marked(number)))
      links.push_back(item.link);
  }
  return links;
}

void Lesson::catch_up() {
  const bool was_behind = is_behind();
  for (int number = 1; number <= plan_.count(); ++number) {
    if (!is_marked_[number - 1]) mark(number);
  }
  if (!open_ && !refusal_) open_item();
  if (was_behind) write_link();
}

// The open item goes first, so as not to share a slow connection.
void Lesson::fetch_next_item() {
  if (has_fetched_ahead_ || (number_ > 0 && !has_game(number_))) return;
  has_fetched_ahead_ = true;
  const auto later = std::span(plan_.items).subspan(number_);
  const auto next = std::ranges::find_if(later, &Item::has_screen);
  if (next != later.end()) fetch_module_ahead(*host_, next->link);
}

void Lesson::retry_downloads() const {
  for (const Item& item : plan_.items) forget_failed_module(*host_, item.link);
}

void Lesson::show_wait(Ui& ui, Rect area) {
  bool has_failed = false;
  for (int number = 1; number <= plan_.count(); ++number) {
    if (number == number_ || must_be_marked(number))
      has_failed = fetch_module(*host_, plan_.item(number).link) == Arrival::failed || has_failed;
  }
  Flow flow(ui, "lesson/page", ui.say("lesson.title"), page_card(ui, area));
  if (has_failed) {
    flow.alert(ui.say("app.no_game_code"));
    if (!flow.button({"lesson/retry", ui.say("task.again"), Look::gold})) return;
    retry_downloads();
    ui.again();
  } else if (refusal_ && !is_behind()) {
    flow.alert(concat({ui.say("lesson.broken_item"), " ", ui.say(*refusal_)}));
  } else {
    show_user_text(ui, flow, "lesson/coming", ui.say("page.loading"), kHeading);
  }
}

}  // namespace kavics::lesson
