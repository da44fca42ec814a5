#pragma once

#include "duel/rule_tool.h"

namespace kavics {

// The Explore of a duel. Under a rule that is not the standard one, a tool follows that rule if it has the
// string <game>.tool.<word>.intro.own, which may hold the rule's words. Any other says that it does not.
class DuelExplorer : public Explorer {
 protected:
  DuelExplorer(const Start& start, Words tools, OpenBoard open)
      : Explorer(start, start.game, tools, RuleTool::open(start, open)) {}

  const Variant& variant() const { return variant_of(shared_tool()); }
  // One key of the rule, as it stands now.
  template <class Value = int>
  Value rule(const Key& key) const {
    Fields fields(variant().link());
    return key.read<Value>(fields);
  }

 private:
  void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const final;
};

}  // namespace kavics
