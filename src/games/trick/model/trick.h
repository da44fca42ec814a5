#pragma once

#include "games/trick/model/method.h"

namespace kavics::trick {

enum class Part : uint8_t { audience, assistant, magician, perform };
inline constexpr std::string_view kPartWords[] = {"audience", "assistant", "magician", "perform"};
inline std::string_view word(Part part) { return kPartWords[static_cast<int>(part)]; }

inline constexpr Key kPart = Key::choice("you", Key::Role::rule, kPartWords).offered("trick.part");
inline constexpr Key kHand = Key::text("hand", Key::Role::start);
inline constexpr Key kShown = Key::text("shown", Key::Role::start);

// One hand, from one person's part in it. A move is a card: picked by the audience, shown by the assistant,
// named by the magician, or entered in a performance.
class Trick {
 public:
  // The assistant and the magician are dealt their cards from `seed`.
  Trick(Method method, Part part, uint32_t seed);
  static Trick open(Fields& fields, uint32_t seed);
  void save(Link& link) const;

  Method method() const { return method_; }
  Part part() const { return part_; }
  bool is_training() const { return part_ == Part::assistant || part_ == Part::magician; }
  // The hand; for the magician only the four that are shown, so that there is no secret to keep.
  const Cards& given() const { return given_; }
  const Cards& moves() const { return moves_; }

  Problem play(Card card);
  void take_back(Card card);

  bool is_over() const;
  // These need it to be over, or to be a magician's.
  Shown shown() const;
  Reading reading() const { return read_shown(method_, shown()); }
  Card hidden() const;
  bool is_right() const;
  // The four that were shown, unless the assistant has yet to find, or failed to find, four that work.
  Shown solution() const;

 private:
  const Cards& hand() const { return given_.empty() ? moves_ : given_; }
  void read_cards_from(Fields& fields);

  Method method_;
  Part part_;
  Cards given_;
  Cards moves_;
};

}  // namespace kavics::trick
