package gateway

func (r router) gateRoutes() {}
