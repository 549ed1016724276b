package aiprof.model.format.xml;

import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import java.util.List;

/**
 * The elements of an XML file.
 *
 * @param roots one for a document, any number for a fragment, and none where the file could not be read
 * @param foreign whether it is some other program's XML, which was not read past its first tag
 */
public record XmlDocument(SourceFile file, List<SourceElement> roots, List<ReadProblem> problems, boolean foreign) {}
