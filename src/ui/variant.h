#pragma once

#include "core/key.h"
#include "ui/widgets/flow.h"

namespace kavics {

// The words of a game's rule that a pupil can change, as a link has them. The string <game>.variant states
// the whole rule, with a placeholder for each key. A value is worded by the first of these that exists:
// <game>.variant.<key>.<value>, variant.<key>.<value>, and <game>.variant.<key>, which gets a list as
// {value}.
class Variant {
 public:
  // Of `keys` it takes those with the role `rule`.
  Variant(const Link& link, Keys keys);

  bool is_standard() const { return chosen_.fields.empty(); }
  // The keys that are not as usual, and nothing else.
  const Link& link() const { return chosen_; }
  // Makes this the rule of another link.
  void write(Link& link) const;

  // Any string, with this rule's words in its placeholders.
  std::string say(const Catalogue& strings, const Phrase& phrase) const;
  std::string sentence(const Catalogue& strings) const {
    return say(strings, Phrase(concat({chosen_.game, ".variant"})));
  }
  // The sentence, in which each word is a button called <id>/<key> that steps to its next value. Returns the
  // rule that a tap has made.
  std::optional<Variant> show(Ui& ui, Flow& flow, std::string_view id) const;

 private:
  std::string value(const Key& key) const;
  std::string word(const Catalogue& strings, const Key& key) const;
  Variant stepped(const Key& key) const;

  std::vector<const Key*> keys_;
  Link chosen_;
};

}  // namespace kavics
