// Runtimes rename their builtins by macro, so any earlier definition has to go.
#pragma clx ifdef CLX_OVERRIDE_BUILTINS
#pragma clx undef remquo
#pragma clx undef remainder
#pragma clx undef fmod
#pragma clx define remquo clx_remquo
#pragma clx define remainder clx_remainder
#pragma clx define fmod clx_fmod
#pragma clx endif
