package aiprof.model.pack;

import aiprof.model.diff.PatchWriter;
import aiprof.model.index.BaseIndex;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.source.Problem;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Entry;
import java.util.Optional;

/**
 * How a source changes one of the game's resources.
 *
 * @param isPossible whether a patch, or nothing at all, does all that the source asks for
 * @param patch empty where nothing changes, or no patch is possible
 */
record Amendment(boolean isPossible, Optional<String> patch, String remark) {
    static Amendment of(Entry original, Source source) {
        requireContent(original);
        if (source.meshFile().isPresent() && (source.freshTwin().isPresent() || !embedsMesh(original.resource()))) {
            return impossible("it has a mesh of its own");
        }
        if (!source.sharesUnmodelledWith(original)) {
            return impossible("what aiprof does not model of it is not as the base has it");
        }
        PatchWriter.Result patch = PatchWriter.between(original.resource(), source.resource());
        if (patch.obstacle().isPresent()) {
            return impossible(patch.obstacle().get());
        }
        String remark = source.meshFile()
                .map(link -> source.xml().name() + " keeps the game's mesh. If you changed "
                        + Words.quote(link.origin().text().strip()) + ", run " + source.oniSplitCommand()
                        + " and pack again.")
                .orElse("");
        return new Amendment(true, patch.isEmpty() ? Optional.empty() : Optional.of(patch.text()), remark);
    }

    private static Amendment impossible(String reason) {
        return new Amendment(false, Optional.empty(), "It replaces the game's file whole, because " + reason + ".");
    }

    private static boolean embedsMesh(Resource weapon) {
        return weapon.instances().stream()
                .anyMatch(instance -> instance.kind() == Kind.M3GM
                        || Source.meshFileOf(instance).isPresent());
    }

    private static void requireContent(Entry original) {
        Resource resource = original.resource();
        if (resource.status() != Resource.Status.READ) {
            String cause = original.isOutline()
                    ? BaseIndex.NEEDS_VALUES
                    : resource.file() + ": "
                            + resource.problems().stream()
                                    .map(Problem::message)
                                    .findFirst()
                                    .orElse("Its content is not known.");
            throw new UsageException("A patch for " + original.name() + " needs the game's own. " + cause
                    + "\nOr give --whole to replace the file.");
        }
    }
}
