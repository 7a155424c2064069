#ifndef CLX_DETAIL_VERSION_H
#define CLX_DETAIL_VERSION_H

/* major * 10000 + minor * 100 + patch */
#define CLX_VERSION 100

#endif
