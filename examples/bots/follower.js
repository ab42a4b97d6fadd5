// Expects whatever followed the opponent's last hand the time before. Run it as js:follower.js.
export default function follower({ hands, beats, random }) {
  const followedBy = new Map();
  let last;
  return {
    choose() {
      const answer = beats.findIndex((beaten) => beaten.includes(followedBy.get(last)));
      return answer >= 0 ? answer : random.below(hands.length);
    },
    observe(_mine, theirs) {
      followedBy.set(last, theirs);
      last = theirs;
    },
  };
}
