package aiprof.model.input;

import aiprof.model.resource.Resource;
import aiprof.model.shape.Envelope;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlReader;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;

/** Reads one file. Whatever is wrong with it becomes a problem of its resource, and the run goes on. */
public final class ResourceReader {
    private ResourceReader() {}

    public static Resource read(InputFile input) {
        byte[] bytes;
        try {
            bytes = input.content().read();
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
            return refused(input, ProblemKind.UNREADABLE_FILE, "This file cannot be read: " + reason + ".", "");
        }
        Resource resource = Envelope.read(input.baseName(), XmlReader.read(input.path(), bytes, Envelope::isOniTag));
        if (resource.status() == Resource.Status.FOREIGN && input.named()) {
            return refused(
                    input,
                    ProblemKind.NOT_ONI_XML,
                    "This is not one of Oni's XML files, whose root is <Oni>.",
                    "Name a file that OniSplit exported, or the folder of a mod.");
        }
        return resource;
    }

    private static Resource refused(InputFile input, ProblemKind kind, String message, String help) {
        SourceFile file = SourceFile.withoutText(input.path());
        Problem problem = Problem.of(kind, Origin.startOf(file), message, help);
        return Resource.without(Resource.Status.UNREADABLE, input.baseName(), file, List.of(problem));
    }
}
