#include "games/trick/model/trick.h"

namespace kavics::trick {
namespace {

Cards listed(const Shown& shown) { return {shown.begin(), shown.end()}; }

}  // namespace

Trick::Trick(Method method, Part part, uint32_t seed) : method_(method), part_(part) {
  Random random(seed);
  if (is_training()) given_ = deal(random, 5);
  if (part == Part::magician) given_ = listed(lay_out(method, given_));
}

Trick Trick::open(Fields& fields, uint32_t seed) {
  Trick trick{kMethod.read<Method>(fields), kPart.read<Part>(fields), seed};
  trick.read_cards_from(fields);
  fields.replay([&](std::string_view move) -> Problem {
    const Result<Card> card = read_card(move);
    return card ? trick.play(*card) : card.problem();
  });
  return trick;
}

void Trick::read_cards_from(Fields& fields) {
  const bool sees_four = part_ == Part::magician || part_ == Part::perform;
  const bool has_four = sees_four && kShown.is_in(fields);
  if (!has_four && !kHand.is_in(fields)) return;
  const Result<Cards> cards = read_cards(fields.exact((has_four ? kShown : kHand).name), has_four ? 4 : 5);
  const Problem problem = !cards     ? cards.problem()
                          : has_four ? check_shown(method_, first_four(*cards))
                                     : std::nullopt;
  if (problem) {
    fields.refuse(*problem);
  } else {
    (part_ == Part::perform ? moves_ : given_) =
        sees_four && !has_four ? listed(lay_out(method_, *cards)) : *cards;
  }
}

void Trick::save(Link& link) const {
  kMethod.write(link, method_);
  kPart.write(link, part_);
  (part_ == Part::magician ? kShown : kHand).write_text(link, write_cards(given_));
  link.set_moves(write_each(moves_));
}

Problem Trick::play(Card card) {
  const std::string name = write_card(card);
  if (is_over()) return Phrase("move.after_end", {{"move", name}});
  if (holds(moves_, card) || (part_ == Part::magician && holds(given_, card))) {
    return Phrase("trick.on_table", {{"card", name}});
  }
  if (part_ == Part::assistant && !holds(given_, card)) return Phrase("trick.not_in_hand", {{"card", name}});
  if (part_ == Part::perform && moves_.size() == 3) {
    if (Problem problem = check_shown(method_, {moves_[0], moves_[1], moves_[2], card})) return problem;
  }
  moves_.push_back(card);
  return std::nullopt;
}

void Trick::take_back(Card card) {
  if (part_ == Part::audience && !given_.empty()) moves_.swap(given_);
  std::erase(moves_, card);
}

bool Trick::is_over() const {
  if (part_ == Part::audience) return hand().size() == 5;
  return moves_.size() == (part_ == Part::magician ? 1 : 4);
}

Shown Trick::shown() const {
  if (part_ == Part::audience) return lay_out(method_, hand());
  return first_four(part_ == Part::magician ? given_ : moves_);
}

Card Trick::hidden() const {
  const Shown four = shown();
  for (const Card card : hand()) {
    if (!holds(four, card)) return card;
  }
  return reading().named;
}

bool Trick::is_right() const { return hidden() == (part_ == Part::magician ? moves_[0] : reading().named); }

Shown Trick::solution() const {
  return part_ == Part::assistant && !(is_over() && is_right()) ? lay_out(method_, given_) : shown();
}

}  // namespace kavics::trick
