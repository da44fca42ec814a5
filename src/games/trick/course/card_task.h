#pragma once

#include "course/task.h"
#include "games/trick/model/method.h"
#include "games/trick/view/scenes.h"
#include "games/trick/view/words.h"

namespace kavics::trick {

inline constexpr std::string_view kWrapWords[] = {"any", "no", "yes"};
inline constexpr Key kWrap = Key::choice("wrap", Key::Role::start, kWrapWords);
inline constexpr std::string_view kMixWords[] = {"one", "mixed"};
inline constexpr Key kMix = Key::choice("suits", Key::Role::start, kMixWords, 1);

// A task whose actions are cards, joined by dashes.
class CardTask : public Task {
 protected:
  explicit CardTask(const Posing& posing) : Task(posing) {}

  std::string explain(const Catalogue& strings, const Phrase& refusal) const final {
    return say_problem(strings, refusal);
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return card_names(strings, *read_cards(action, count_of(split(action, '-'))));
  }
};

// The whole trick by one of its methods, as the magician or as the assistant.
class MethodTask : public CardTask {
 protected:
  explicit MethodTask(const Posing& posing)
      : CardTask(posing), method_(kMethod.read<Method>(posing.fields)) {}

  std::string question(const Catalogue& strings) const final {
    return say(strings, concat({"ask.", word(method_)}));
  }
  // Its method comes first.
  std::vector<std::string> rules(const Catalogue& strings) const final;
  int count_hints() const final { return 3; }

  Method method_;
};

// The cards that a link gives for `key`. Nothing if it gives none, or if they are refused.
std::optional<Cards> linked_cards(Fields& fields, const Key& key, int count);
// The link's `hand`, or else one that the seed deals to suit its `wrap`.
Cards posed_hand(const Posing& posing, Method method);

std::unique_ptr<Task> pose_order(const Posing& posing);
std::unique_ptr<Task> pose_name(const Posing& posing);
std::unique_ptr<Task> pose_lay(const Posing& posing);
std::unique_ptr<Task> pose_code(const Posing& posing);
std::unique_ptr<Task> pose_show(const Posing& posing);
// The kind `show`, with you=audience.
std::unique_ptr<Task> pose_audience(const Posing& posing);

}  // namespace kavics::trick
