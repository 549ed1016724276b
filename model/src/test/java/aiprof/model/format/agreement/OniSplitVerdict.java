package aiprof.model.format.agreement;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.authoring.diff.RotationKeyComparer;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.binary.OniWriter;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What OniSplit did with an edited file.
 *
 * @param checksum of the compiled file; 0 where it was rejected
 */
record OniSplitVerdict(Outcome outcome, long checksum) {
    enum Outcome {
        REJECTED,
        WARNED,
        /** The bytes are those of the unedited file. */
        SAME,
        /** Other bytes, which hold just what aiprof reads in the edited file. */
        AS_READ,
        /** Other bytes, which hold something else. */
        DIFFERENT
    }

    /** The edits that neither add nor remove a value. With any other, equal bytes hide a loss or are a coincidence. */
    private static final Set<SingleEdit.Operation> REARRANGING = EnumSet.of(
            SingleEdit.Operation.RENAME, SingleEdit.Operation.DUPLICATE, SingleEdit.Operation.SWAP_WITH_NEXT);

    static OniSplitVerdict of(SingleEdit edit, byte[] compiled, byte[] unedited) {
        Outcome other = holds(compiled, edit) ? Outcome.AS_READ : Outcome.DIFFERENT;
        return new OniSplitVerdict(
                Arrays.equals(compiled, unedited) ? Outcome.SAME : other, ExternalTool.checksumOf(compiled));
    }

    /** How aiprof's reading of the edited file contradicts this, if it does. */
    Optional<String> disagreement(SingleEdit edit) {
        Resource resource = ResourceReader.read(InputFile.inMemory(edit.fileName(), edit.text()));
        List<ReadProblem> errors = resource.problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .toList();
        boolean accepted = outcome != Outcome.REJECTED && outcome != Outcome.WARNED;
        if (errors.isEmpty()) {
            if (!accepted || outcome == Outcome.DIFFERENT) {
                return Optional.of("no error");
            }
            return OniWriter.obstacle(resource).isEmpty()
                            && ExternalTool.checksumOf(OniWriter.compile(resource)) != checksum
                    ? Optional.of("pack writes other bytes")
                    : Optional.empty();
        }
        // Under another field's tag, a value is stored as something other than the file says.
        boolean mislabelled = edit.operation() == SingleEdit.Operation.RENAME
                && errors.get(0).message().contains("second <");
        boolean harmless = outcome == Outcome.SAME && !mislabelled && REARRANGING.contains(edit.operation());
        boolean claimsRejection =
                errors.stream().allMatch(error -> error.description().contains("rejects"));
        return harmless || (accepted && claimsRejection)
                ? Optional.of("a false error: " + errors.get(0).description())
                : Optional.empty();
    }

    private static boolean holds(byte[] compiled, SingleEdit edit) {
        XmlDocument written = documentOf(edit);
        Resource meant = ProfileExtractor.read(edit.resourceName(), written);
        if (OniWriter.obstacle(meant).isEmpty() && Arrays.equals(OniWriter.compile(meant), compiled)) {
            return true;
        }
        XmlDocument stored = OniFile.document(edit.fileName(), edit.resourceName(), compiled);
        Resource read = ProfileExtractor.read(edit.resourceName(), stored);
        return read.status() == Resource.Status.READ
                && FieldTreeDiffer.of(read, meant).stream().allMatch(FieldTreeDiffer::isHiddenByExport)
                && !RotationKeyComparer.differ(stored, written);
    }

    private static XmlDocument documentOf(SingleEdit edit) {
        return XmlReader.read(
                edit.fileName(), edit.text().getBytes(StandardCharsets.UTF_8), ProfileExtractor::isOniTag);
    }
}
