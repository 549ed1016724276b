package aiprof.model.authoring.pack;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.Optional;

/**
 * How a source changes one of the game's resources.
 *
 * @param isPossible whether a patch, or nothing at all, does all that the source asks for
 * @param patch empty where nothing changes, or no patch is possible
 */
record BaseResourceChange(boolean isPossible, Optional<String> patch, String remark) {
    static BaseResourceChange of(WorkspaceEntry original, PackSourceFile source) {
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
                        + EnglishWords.quote(link.sourceRange().text().strip()) + ", run " + source.oniSplitCommand()
                        + " and pack again.")
                .orElse("");
        return new BaseResourceChange(true, patch.isEmpty() ? Optional.empty() : Optional.of(patch.text()), remark);
    }

    private static BaseResourceChange impossible(String reason) {
        return new BaseResourceChange(
                false, Optional.empty(), "It replaces the game's file whole, because " + reason + ".");
    }

    private static boolean embedsMesh(Resource weapon) {
        return weapon.instances().stream()
                .anyMatch(instance -> instance.kind() == ProfileKind.M3GM
                        || PackSourceFile.meshFileOf(instance).isPresent());
    }

    static void requireContent(WorkspaceEntry original) {
        Resource resource = original.resource();
        if (resource.status() != Resource.Status.READ) {
            String cause = original.isOutline()
                    ? BaseIndexReader.NEEDS_VALUES
                    : resource.file() + ": "
                            + resource.problems().stream()
                                    .map(ReadProblem::description)
                                    .findFirst()
                                    .orElse("Its content is not known.");
            throw new UsageException("A patch for " + original.name() + " needs the game's own. " + cause
                    + "\nOr give --whole to replace the file.");
        }
    }
}
