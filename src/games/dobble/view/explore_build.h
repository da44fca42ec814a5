#pragma once

#include "core/key.h"
#include "games/dobble/course/builder.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

inline constexpr Key kBuiltPlaces = Key::text("built", Key::Role::progress);
inline constexpr Key kKeptPlaces[] = {
    Key::text("built2", Key::Role::progress), Key::text("built3", Key::Role::progress),
    Key::text("built4", Key::Role::progress), Key::text("built5", Key::Role::progress)};

// A full deck built by hand, with 2 to 5 symbols a card. Each size keeps its own work.
class Building {
 public:
  static constexpr int kLeast = 2;

  // The work on the open size is in `built`, and the rest in `built2` to `built5`.
  Building(Fields& fields, bool is_open);
  void save(Link& link, bool is_open) const;

  int size() const { return size_; }
  std::string figure(Ui& ui, Rect stage);
  void controls(Ui& ui, Flow& flow);

 private:
  static constexpr int kUsual = 3;
  static constexpr int kMost = 5;

  Builder& builder() { return builders_[size_ - kLeast]; }

  int size_ = kUsual;
  std::vector<Builder> builders_;
  // What Start again has just taken off the cards.
  std::vector<int> cleared_;
};

}  // namespace kavics::dobble
