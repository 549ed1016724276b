package aiprof.validators.rules.references;

import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Animation sets that are their own ancestors. */
public final class ParentLoop implements Rule {
    private static final int MOST_SETS_SHOWN = 5;

    @Override
    public String id() {
        return "parent-loop";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        Set<AnimationSet> seen = new HashSet<>();
        List<AnimationSet> sets = workspace.profiles(AnimationSet.class);
        Set<AnimationSet> own = new HashSet<>(sets);
        for (AnimationSet start : sets) {
            List<AnimationSet> chain = new ArrayList<>();
            AnimationSet set = start;
            while (set != null && seen.add(set)) {
                chain.add(set);
                set = workspace
                        .scopeOf(set)
                        .follow(set.parentCollection(), AnimationSet.class)
                        .found()
                        .orElse(null);
            }
            if (chain.contains(set)) {
                List<AnimationSet> loop = chain.subList(chain.indexOf(set), chain.size());
                report(loop.stream().filter(own::contains).findFirst().orElse(start), loop, findingCollector);
            }
        }
    }

    private static void report(AnimationSet set, List<AnimationSet> loop, FindingCollector findingCollector) {
        List<String> names =
                loop.stream().map(member -> member.node().resource()).toList();
        findingCollector
                .crash(
                        set.parentCollection(),
                        "The parents of %s lead round in a loop, through %s. The game hangs when it looks for an animation.",
                        set,
                        EnglishWords.shortList(names, "and", MOST_SETS_SHOWN))
                .help("Leave ParentCollection empty in the set that should be at the top.");
    }
}
