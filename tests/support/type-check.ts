import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';

/** The errors in a strict project's own files and in Flingbox's types. Other packages' types are read, not checked. */
export function typeErrorsIn(project, files) {
  const { options } = ts.convertCompilerOptionsFromJson(
    { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: ['vite/client', 'node'] },
    project,
  );
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => project };
  const program = ts.createProgram(files, options, host);
  const isChecked = ({ fileName }) =>
    /^(node_modules.flingbox.|(?!.*node_modules))/.test(relative(project, fileName));
  const errors = [
    ...program.getOptionsDiagnostics(),
    ...program
      .getSourceFiles()
      .filter(isChecked)
      .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ];
  return ts.formatDiagnostics(errors, host);
}

/** The packages that a file of types imports, by itself or through others of its package. */
export function packagesNamedBy(entry) {
  const files = new Set([entry]);
  const packages = new Set();
  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (fileName.startsWith('.')) files.add(join(file, '..', fileName.replace(/\.js$/, '.d.ts')));
      else packages.add(fileName);
    }
  }
  return packages;
}
