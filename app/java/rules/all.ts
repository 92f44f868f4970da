import { asyncWithoutCallback } from './async-without-callback.ts';
import { blankToolName } from './blank-tool-name.ts';
import { borrowedAddress } from './borrowed-address.ts';
import { browserAsync } from './browser-async.ts';
import { checkClass } from './check-class.ts';
import { checkInterface } from './check-interface.ts';
import { commentInPath } from './comment-in-path.ts';
import { constantMessage } from './constant-message.ts';
import { customConverter } from './custom-converter.ts';
import { destructiveWithoutConfirm } from './destructive-without-confirm.ts';
import { duplicateAddress } from './duplicate-address.ts';
import { duplicateProperty } from './duplicate-property.ts';
import { duplicateRoute } from './duplicate-route.ts';
import { duplicateToolName } from './duplicate-tool-name.ts';
import { effectPlacement } from './effect-placement.ts';
import { effectValue } from './effect-value.ts';
import { enumNameClash } from './enum-name-clash.ts';
import { fileNotPushed } from './file-not-pushed.ts';
import { functionNameCharacters } from './function-name-characters.ts';
import { functionNameLength } from './function-name-length.ts';
import { gatePlacement } from './gate-placement.ts';
import { gateSecret } from './gate-secret.ts';
import { gateSyntax } from './gate-syntax.ts';
import { gateUnknownConstant } from './gate-unknown-constant.ts';
import { gateUnknownField } from './gate-unknown-field.ts';
import { gateUnknownOperation } from './gate-unknown-operation.ts';
import { inheritedOperation } from './inherited-operation.ts';
import { inheritedPath } from './inherited-path.ts';
import { joinedLiteral } from './joined-literal.ts';
import { legacyAnnotation } from './legacy-annotation.ts';
import { listWithoutIdentity } from './list-without-identity.ts';
import { literalRequired } from './literal-required.ts';
import { misplacedComment } from './misplaced-comment.ts';
import { missingController } from './missing-controller.ts';
import { missingFlow } from './missing-flow.ts';
import { missingMapping } from './missing-mapping.ts';
import { missingRequestBody } from './missing-request-body.ts';
import { nestedDto } from './nested-dto.ts';
import { nonPublicOperation } from './non-public-operation.ts';
import { overloadedOperation } from './overloaded-operation.ts';
import { postMappingOnly } from './post-mapping-only.ts';
import { publicInAnnotation } from './public-in-annotation.ts';
import { pushConfig } from './push-config.ts';
import { quotedAnnotation } from './quoted-annotation.ts';
import { relativePath } from './relative-path.ts';
import type { Rule } from './rule.ts';
import { severalBodies } from './several-bodies.ts';
import { severalFacts } from './several-facts.ts';
import { severalPaths } from './several-paths.ts';
import { sharedFile } from './shared-file.ts';
import { surprisingWireName } from './surprising-wire-name.ts';
import { syntaxError } from './syntax-error.ts';
import { textBlock } from './text-block.ts';
import { toolOnMember } from './tool-on-member.ts';
import { unenforcedConstraint } from './unenforced-constraint.ts';
import { unfilledParameter } from './unfilled-parameter.ts';
import { ungroundableText } from './ungroundable-text.ts';
import { unknownAnnotation } from './unknown-annotation.ts';
import { unknownEnumDefault } from './unknown-enum-default.ts';
import { unknownSuperclass } from './unknown-superclass.ts';
import { unresolvedType } from './unresolved-type.ts';
import { unsafeFileName } from './unsafe-file-name.ts';
import { unscannedDeclaration } from './unscanned-declaration.ts';
import { untypedInput } from './untyped-input.ts';

/** In the order of docs/rules.md. */
export const RULES: readonly Rule[] = [
  syntaxError,
  pushConfig,
  legacyAnnotation,
  toolOnMember,
  missingMapping,
  postMappingOnly,
  literalRequired,
  textBlock,
  checkClass,
  effectValue,
  effectPlacement,
  functionNameLength,
  overloadedOperation,
  duplicateToolName,
  duplicateRoute,
  severalBodies,
  browserAsync,
  gateSyntax,
  gateSecret,
  enumNameClash,
  unknownEnumDefault,
  unknownSuperclass,
  severalFacts,
  duplicateAddress,
  joinedLiteral,
  severalPaths,
  relativePath,
  blankToolName,
  borrowedAddress,
  unscannedDeclaration,
  inheritedOperation,
  inheritedPath,
  nonPublicOperation,
  publicInAnnotation,
  quotedAnnotation,
  commentInPath,
  misplacedComment,
  sharedFile,
  nestedDto,
  fileNotPushed,
  unsafeFileName,
  missingRequestBody,
  unfilledParameter,
  unresolvedType,
  customConverter,
  untypedInput,
  functionNameCharacters,
  asyncWithoutCallback,
  missingFlow,
  missingController,
  constantMessage,
  gateUnknownField,
  gateUnknownConstant,
  gateUnknownOperation,
  unknownAnnotation,
  gatePlacement,
  listWithoutIdentity,
  checkInterface,
  unenforcedConstraint,
  destructiveWithoutConfirm,
  ungroundableText,
  surprisingWireName,
  duplicateProperty,
];
